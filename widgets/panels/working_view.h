#pragma once

#include "core/rules/procedure.h"

#include <QWidget>

namespace sandtable {

/// Draws a preparation's terms and odds. One widget, so that it can follow a moving template.
class WorkingView : public QWidget
{
public:
    using QWidget::QWidget;

    void setSections(std::vector<Section> sections);

protected:
    void paintEvent(QPaintEvent *event) override;
    bool event(QEvent *event) override;

private:
    std::vector<Section> m_sections;
    std::vector<std::pair<QRectF, QString>> m_tips; ///< As last painted.
};

} // namespace sandtable

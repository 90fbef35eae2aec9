#pragma once

#include "widgets/players/projector.h"

#include <QWidget>

class QLabel;
class QToolButton;

namespace sandtable {

/// A small copy of the players' picture, with the two switches that are wanted in a hurry.
class Preview : public QWidget
{
public:
    explicit Preview(Projector &projector, QWidget *parent = nullptr);

private:
    void refresh();
    QString status() const;

    Projector &m_projector;
    QLabel *m_status;
    QToolButton *m_freeze;
    QToolButton *m_blackOut;
};

} // namespace sandtable

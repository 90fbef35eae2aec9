#pragma once

#include "widgets/table/tool.h"

#include <QObject>

namespace sandtable {

/// Marks a line on the map picture, by which the picture is then scaled.
class ScalingTool : public QObject, public Tool
{
    Q_OBJECT

public:
    enum class By { KnownLength, OwnGrid };

    void setMethod(By method) { m_method = method; }

    void press(const Pointer &pointer) override { m_line = {pointer.at, pointer.at}; }
    void move(const Pointer &pointer) override;
    void release(const Pointer &pointer) override;
    bool key(int key) override;
    bool isBusy() const override { return m_line.has_value(); }
    void cancel() override { m_line.reset(); }
    void paint(Canvas &canvas) const override;
    QString hint() const override;

signals:
    void marked(sandtable::ScalingTool::By method, QLineF line);
    void givenUp();

private:
    By m_method = By::KnownLength;
    std::optional<QLineF> m_line;
};

} // namespace sandtable

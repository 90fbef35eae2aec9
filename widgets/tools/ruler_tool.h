#pragma once

#include "widgets/table/tool.h"

#include <QObject>

namespace sandtable {

/// Measures along a line with any number of corners. It changes nothing.
class RulerTool : public QObject, public Tool
{
    Q_OBJECT

public:
    explicit RulerTool(const TableView &view)
        : m_view(view)
    {}

    void press(const Pointer &pointer) override;
    void move(const Pointer &pointer) override;
    void release(const Pointer &pointer) override;
    bool key(int key) override;
    bool isBusy() const override { return m_held; }
    void cancel() override;
    void paint(Canvas &canvas) const override;
    QString hint() const override;

    QString reading() const;

signals:
    /// When it is let go. The path is empty when it is put away.
    void measured(const sandtable::Path &path);

private:
    Position pointFor(const Pointer &pointer) const;

    const TableView &m_view;
    Path m_path;
    bool m_held = false;
};

} // namespace sandtable

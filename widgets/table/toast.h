#pragma once

#include <QLabel>
#include <QTimer>

namespace sandtable {

/// A few lines that show over the top of the map for a moment. Clicks pass through it.
class Toast : public QLabel
{
public:
    explicit Toast(QWidget *parent);

    void showResult(const QStringList &lines);
    void showRefusal(const QString &reason);
    void place();

private:
    void pop(const QString &text, const char *role);

    QTimer m_timer;
};

} // namespace sandtable

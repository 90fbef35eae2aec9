#pragma once

#include <QLabel>
#include <QTimer>

namespace sandtable {

/// A few lines that show over the edge of the map for a moment. Clicks pass through it.
class Toast : public QLabel
{
public:
    explicit Toast(QWidget *parent);

    /// It keeps off `subject`, which is in the map's pixels, if the other edge is clear.
    void showResult(const QStringList &lines, const QRect &subject = {});
    void showRefusal(const QString &reason);
    void place();

private:
    void pop(const QString &text, const char *role);

    QTimer m_timer;
    QRect m_subject;
};

} // namespace sandtable

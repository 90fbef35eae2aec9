#include "widgets/table/toast.h"

#include "widgets/controls.h"

namespace sandtable {

Toast::Toast(QWidget *parent)
    : QLabel(parent)
{
    setObjectName("toast");
    setTextFormat(Qt::PlainText);
    setAlignment(Qt::AlignCenter);
    setAttribute(Qt::WA_TransparentForMouseEvents);
    hide();
    m_timer.setSingleShot(true);
    connect(&m_timer, &QTimer::timeout, this, &QWidget::hide);
}

void Toast::showResult(const QStringList &lines, const QRect &subject)
{
    constexpr qsizetype most = 6;
    m_subject = subject;
    if (lines.isEmpty())
        hide();
    else
        pop(lines.mid(0, most).join(u'\n') + (lines.size() > most ? "\n…" : ""), "result");
}

void Toast::showRefusal(const QString &reason)
{
    m_subject = {};
    pop(reason, "refusal");
}

void Toast::pop(const QString &text, const char *role)
{
    setText(text);
    setRole(this, role);
    place();
    show();
    m_timer.start(3000 + (25 * static_cast<int>(text.size())));
}

void Toast::place()
{
    const int most = parentWidget()->width() - 40;
    setWordWrap(false);
    QSize size = sizeHint();
    if (size.width() > most) {
        setWordWrap(true);
        size = {most, heightForWidth(most)};
    }
    constexpr int margin = 14;
    const QRect top(QPoint((parentWidget()->width() - size.width()) / 2, margin), size);
    const QRect bottom = top.translated(0, parentWidget()->height() - size.height() - (2 * margin));
    const auto covered = [this](const QRect &box) { return std::max(0, (box & m_subject).height()); };
    setGeometry(covered(bottom) < covered(top) ? bottom : top);
}

} // namespace sandtable

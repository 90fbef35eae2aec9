#include "widgets/forms/secret_button.h"

#include "core/base/tr.h"
#include "widgets/controls.h"

#include <QKeyEvent>

namespace sandtable {

void SecretButton::present(const Field &field)
{
    m_choices = field.choices;
    m_picked = field.given;
    relabel();
}

void SecretButton::relabel()
{
    const QString waiting = hasFocus() ? Tr::tr("Press a key") : Tr::tr("Pick…");
    setText(m_picked ? Tr::tr("Picked") : waiting);
    setRole(this, m_picked ? nullptr : "primary");
}

void SecretButton::pick(std::size_t choice)
{
    if (choice >= m_choices.size())
        return;
    m_picked = true;
    emit picked(m_choices[choice].value);
    // The keyboard is about to be handed over, and the next player's key must not replace this pick.
    for (SecretButton *other : parentWidget()->findChildren<SecretButton *>()) {
        if (!other->m_picked && other->isVisible()) {
            other->setFocus();
            return;
        }
    }
    if (auto *next = window()->findChild<QWidget *>("roll"))
        next->setFocus();
}

bool SecretButton::event(QEvent *event)
{
    const auto *key = dynamic_cast<QKeyEvent *>(event);
    if (key && key->key() >= Qt::Key_0 && key->key() <= Qt::Key_9) {
        // Accepted, a digit is no longer a shortcut of the window.
        event->accept();
        if (event->type() == QEvent::KeyPress && !key->isAutoRepeat())
            pick(static_cast<std::size_t>((key->key() - Qt::Key_0 + 9) % 10));
        return true;
    }
    const bool handled = QPushButton::event(event);
    if (event->type() == QEvent::FocusIn || event->type() == QEvent::FocusOut)
        relabel();

    return handled;
}

} // namespace sandtable

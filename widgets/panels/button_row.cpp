#include "widgets/panels/button_row.h"

#include "widgets/controls.h"

#include <QPushButton>

namespace sandtable {

QPushButton *ButtonRow::add(const QString &name, const QString &text, const std::function<void()> &act,
                            std::function<bool()> usable)
{
    QPushButton *button = makeButton(text);
    button->setObjectName(name);
    // In a narrow window a long row gives up its padding, rather than widen the window.
    button->setMinimumWidth(button->fontMetrics().horizontalAdvance(text) + 14);
    addWidget(button);
    connect(button, &QPushButton::clicked, this, act);
    m_buttons.emplace_back(button, std::move(usable));
    return button;
}

void ButtonRow::refresh()
{
    for (const auto &[button, usable] : m_buttons)
        button->setEnabled(usable());
}

} // namespace sandtable

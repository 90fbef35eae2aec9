#pragma once

#include <QHBoxLayout>

#include <functional>
#include <vector>

class QPushButton;

namespace sandtable {

/// Buttons that each know when they can be used.
class ButtonRow : public QHBoxLayout
{
public:
    QPushButton *add(
        const QString &name, const QString &text, const std::function<void()> &act,
        std::function<bool()> usable = [] { return true; });
    void refresh();

private:
    std::vector<std::pair<QPushButton *, std::function<bool()>>> m_buttons;
};

} // namespace sandtable

#pragma once

#include "core/base/form.h"

#include <QPushButton>

namespace sandtable {

/// Takes one of ten choices by a digit key, and shows only that it has.
class SecretButton : public QPushButton
{
    Q_OBJECT

public:
    using QPushButton::QPushButton;

    void present(const Field &field);

signals:
    void picked(const QString &value);

protected:
    bool event(QEvent *event) override;

private:
    void pick(std::size_t choice);
    void relabel();

    Choices m_choices;
    bool m_picked = false;
};

} // namespace sandtable

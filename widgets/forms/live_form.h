#pragma once

#include "widgets/forms/form_view.h"

namespace sandtable {

/// A form with no OK button. `describe` lists the fields, and acts on whichever of them has been given.
class LiveForm : public FormView
{
    Q_OBJECT

public:
    explicit LiveForm(std::function<void(Form &)> describe, QWidget *parent = nullptr);

    void reread();

signals:
    void refused(const QString &reason);

private:
    std::function<void(Form &)> m_describe;
};

} // namespace sandtable

#pragma once

#include "core/base/form.h"

#include <QDialog>

class QLabel;
class QVBoxLayout;

namespace sandtable {

class FormView;

/// A dialog for any form. It stays open, and says why, until what was entered is accepted.
class FormDialog : public QDialog
{
public:
    /// `describe` starts from the original value each time. `apply` follows a describe() with no error.
    /// Without one, the dialog is only for looking at.
    FormDialog(const QString &title, std::function<void(Form &)> describe,
               std::function<Status(const Inputs &)> apply, QWidget *parent);

    /// Stays in view below the fields.
    void addBelow(QWidget *widget);
    /// In place of the first field, if there is one with that key.
    void focusOn(const QString &key);
    void accept() override;

protected:
    void resizeEvent(QResizeEvent *event) override;
    bool eventFilter(QObject *watched, QEvent *event) override;

private:
    Status describe();
    void refresh();

    std::function<void(Form &)> m_describe;
    std::function<Status(const Inputs &)> m_apply;
    Inputs m_inputs;
    FormView *m_view;
    QWidget *m_scroller;
    QVBoxLayout *m_below;
    QLabel *m_error;
};

} // namespace sandtable

#include "widgets/forms/live_form.h"

namespace sandtable {

LiveForm::LiveForm(std::function<void(Form &)> describe, QWidget *parent)
    : FormView(parent)
    , m_describe(std::move(describe))
{
    connect(this, &FormView::edited, this, [this](const QString &key, const QString &value) {
        Form form(Inputs{{key, value}});
        m_describe(form);
        if (!form.status())
            emit refused(form.status().error().message);
        reread();
    });
    reread();
}

void LiveForm::reread()
{
    Form form;
    m_describe(form);
    setFields(form.fields());
}

} // namespace sandtable

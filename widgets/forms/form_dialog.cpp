#include "widgets/forms/form_dialog.h"

#include "widgets/controls.h"
#include "widgets/forms/form_view.h"

#include <QDialogButtonBox>
#include <QLabel>
#include <QPushButton>
#include <QScreen>
#include <QScrollArea>
#include <QVBoxLayout>

namespace sandtable {

FormDialog::FormDialog(const QString &title, std::function<void(Form &)> describe,
                       std::function<Status(const Inputs &)> apply, QWidget *parent)
    : QDialog(parent)
    , m_describe(std::move(describe))
    , m_apply(std::move(apply))
    , m_view(new FormView)
    , m_scroller(makeScroller(m_view))
    , m_below(new QVBoxLayout)
    , m_error(makeParagraph({}, "error"))
{
    setWindowTitle(title);
    setAttribute(Qt::WA_DeleteOnClose);
    m_scroller->setMinimumWidth(520);
    m_error->setObjectName("error");
    auto *buttons = new QDialogButtonBox(m_apply ? QDialogButtonBox::Ok | QDialogButtonBox::Cancel
                                                 : QDialogButtonBox::Close);
    auto *layout = new QVBoxLayout(this);
    layout->setSizeConstraint(QLayout::SetFixedSize);
    layout->setContentsMargins(18, 16, 18, 16);
    layout->setSpacing(12);
    layout->addWidget(m_scroller);
    layout->addLayout(m_below);
    layout->addWidget(m_error);
    layout->addWidget(buttons);
    m_view->installEventFilter(this);

    if (!m_apply)
        buttons->button(QDialogButtonBox::Close)->setAutoDefault(false);
    connect(buttons, &QDialogButtonBox::accepted, this, &QDialog::accept);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    connect(m_view, &FormView::edited, this, [this](const QString &key, const QString &value) {
        m_inputs[key] = value;
        refresh();
    });
    refresh();
    m_view->focusFirst();
}

void FormDialog::addBelow(QWidget *widget)
{
    m_below->addWidget(widget);
}

void FormDialog::focusOn(const QString &key)
{
    if (auto *control = m_view->findChild<QWidget *>(key))
        control->setFocus(Qt::TabFocusReason);
}

/// The dialog grows with its open sections, and scrolls only once the screen is too short.
bool FormDialog::eventFilter(QObject *watched, QEvent *event)
{
    if (event->type() == QEvent::LayoutRequest || event->type() == QEvent::Show) {
        const int wanted =
            std::max(m_view->heightForWidth(m_scroller->minimumWidth()), m_view->minimumSizeHint().height());
        m_scroller->setFixedHeight(std::max(
            0, std::min(wanted, screen()->availableSize().height() - m_below->sizeHint().height() - 220)));
    }
    return QDialog::eventFilter(watched, event);
}

void FormDialog::resizeEvent(QResizeEvent *event)
{
    QDialog::resizeEvent(event);
    if (const int overhang = frameGeometry().bottom() - screen()->availableGeometry().bottom();
        isVisible() && overhang > 0)
        move(x(), y() - overhang);
}

Status FormDialog::describe()
{
    Form form(m_inputs);
    m_describe(form);
    form.prune(m_inputs);
    m_view->setFields(form.fields());
    return form.status();
}

void FormDialog::refresh()
{
    const Status status = describe();
    showText(m_error, status.error().message);
}

void FormDialog::accept()
{
    // Taking the focus commits whatever is still being typed.
    if (QWidget *typing = focusWidget())
        typing->clearFocus();
    Status status = describe();
    if (status)
        status = m_apply(m_inputs);
    showText(m_error, status.error().message);
    if (status)
        QDialog::accept();
}

} // namespace sandtable

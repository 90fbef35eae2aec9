#include "widgets/panels/job_bar.h"

#include "core/base/tr.h"
#include "widgets/controls.h"

#include <QHBoxLayout>
#include <QLabel>
#include <QProgressBar>
#include <QPushButton>

namespace sandtable {

JobBar::JobBar(Job &job, QWidget *parent)
    : QFrame(parent)
{
    setRole(this, "card");
    QLabel *title = makeLabel();
    auto *bar = new QProgressBar;
    bar->setTextVisible(false);
    bar->setFixedSize(200, 8);
    QPushButton *cancel = makeButton(Tr::tr("Cancel"));
    cancel->setObjectName("cancelJob");
    auto *layout = new QHBoxLayout(this);
    layout->setSpacing(12);
    layout->addWidget(title);
    layout->addWidget(bar);
    layout->addWidget(cancel);
    hide();

    connect(&job, &Job::started, this, [=, this](const QString &text) {
        title->setText(fontMetrics().elidedText(text, Qt::ElideMiddle, 260));
        bar->setValue(0);
        show();
    });
    connect(&job, &Job::progressed, bar, &QProgressBar::setValue);
    connect(&job, &Job::ended, this, &QWidget::hide);
    connect(cancel, &QPushButton::clicked, &job, &Job::cancel);
}

} // namespace sandtable

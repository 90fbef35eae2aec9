#include "widgets/panels/job_bar.h"

#include "core/base/tr.h"
#include "widgets/controls.h"

#include <QHBoxLayout>
#include <QLabel>
#include <QProgressBar>
#include <QPushButton>
#include <QTimer>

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
    layout->addWidget(title, 1);
    layout->addWidget(bar);
    layout->addWidget(cancel);
    hide();
    // Work that is done in a moment should not make the window flicker.
    auto *soon = new QTimer(this);
    soon->setSingleShot(true);
    soon->setInterval(150);
    connect(soon, &QTimer::timeout, this, &QWidget::show);
    connect(&job, &Job::ended, soon, &QTimer::stop);
    connect(&job, &Job::started, this, [=, this](const QString &text) {
        title->setText(fontMetrics().elidedText(text, Qt::ElideMiddle, 260));
        bar->setValue(0);
        soon->start();
    });
    connect(&job, &Job::progressed, bar, &QProgressBar::setValue);
    connect(&job, &Job::ended, this, &QWidget::hide);
    connect(cancel, &QPushButton::clicked, &job, &Job::cancel);
}

} // namespace sandtable

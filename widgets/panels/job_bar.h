#pragma once

#include "widgets/job.h"

#include <QFrame>

namespace sandtable {

/// Shows while a job runs, with its progress and a way to cancel it.
class JobBar : public QFrame
{
public:
    explicit JobBar(Job &job, QWidget *parent = nullptr);
};

} // namespace sandtable

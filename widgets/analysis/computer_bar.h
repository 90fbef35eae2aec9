#pragma once

#include "core/analysis/commander/errands.h"
#include "widgets/game.h"

#include <QFrame>

class QHBoxLayout;

namespace sandtable {

/// Who plays each side, and the way to have the computer take its turn.
class ComputerBar : public QFrame
{
    Q_OBJECT

public:
    explicit ComputerBar(Game &game, QWidget *parent = nullptr);

    /// The sides that have a stance, or only those units.
    void play(Stint stint, const UnitIds &units = {});
    void resolveEngagements();
    Job &job() { return m_job; }

signals:
    void forecastWanted();
    /// It had nothing to do, which is no fault.
    void declined(const QString &reason);

private:
    void listSides();
    /// Off this thread. If the battle has changed by the time that it is done, it is dropped.
    void run(const std::function<Result<Action>(const Battle &, const Library &, const Ticker &)> &errand);

    Game &m_game;
    QHBoxLayout *m_sides;
    Job m_job;
};

} // namespace sandtable

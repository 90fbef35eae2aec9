#pragma once

#include "core/analysis/forecast.h"
#include "widgets/game.h"

#include <QDialog>
#include <QTimer>

#include <mutex>

class QLabel;

namespace sandtable {

class LiveForm;
class WorkingView;

/// How the battle is likely to go, or a duel of two of its units. It follows the battle, and never changes
/// it.
class ForecastWindow : public QDialog
{
    Q_OBJECT

public:
    ForecastWindow(Game &game, QWidget *parent);

    /// With none, it is of the whole battle.
    void setDuel(UnitIds pair);

private:
    /// What the play-outs have come to so far, for both threads.
    struct Latest
    {
        std::mutex guard;
        Forecast forecast;
    };

    void describe(Form &form);
    void start();
    void present(const Forecast &forecast);

    Game &m_game;
    UnitIds m_duel;
    bool m_apart = false;
    ForecastRequest m_request;
    Battle m_subject;
    std::shared_ptr<Latest> m_latest;
    QTimer m_restart;
    QTimer m_poll;
    LiveForm *m_form;
    QLabel *m_status;
    WorkingView *m_working;
    Job m_job;
};

} // namespace sandtable

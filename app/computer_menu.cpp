#include "app/computer_menu.h"

#include "app/workspace.h"
#include "core/base/tr.h"
#include "widgets/analysis/bestiary_window.h"
#include "widgets/analysis/computer_bar.h"
#include "widgets/analysis/forecast_window.h"

namespace sandtable {

ComputerMenu::ComputerMenu(Game &game, Workspace &workspace, QWidget *parent)
    : QMenu(Tr::tr("Co&mputer"), parent)
    , m_game(game)
    , m_workspace(workspace)
    , m_barAction(addAction(Tr::tr("&Who Plays Each Side")))
{
    ComputerBar *bar = &workspace.computerBar();
    m_barAction->setShortcut(Qt::CTRL | Qt::Key_K);
    connect(m_barAction, &QAction::triggered, bar, [bar] { bar->setVisible(bar->isHidden()); });
    addAction(Tr::tr("&Play Its Turn"), Qt::Key_K, bar, [bar] { bar->play(Stint::Round); });
    addAction(Tr::tr("Play One &Step"), Qt::SHIFT | Qt::Key_K, bar, [bar] { bar->play(Stint::Step); });
    QAction *units = addAction(Tr::tr("Play the Selected &Counters"), Qt::Key_U, bar,
                               [this, bar] { bar->play(Stint::Round, m_game.selection()); });
    addAction(Tr::tr("Resolve &All Engagements"), Qt::Key_A, bar, &ComputerBar::resolveEngagements);
    addSeparator();
    addAction(Tr::tr("&Forecast…"), Qt::CTRL | Qt::Key_F, this, [this] { forecast({}); });
    QAction *duel = addAction(Tr::tr("&Duel of the Selected Two…"), Qt::CTRL | Qt::Key_D, this,
                              [this] { forecast(m_game.selection()); });
    addSeparator();
    addAction(Tr::tr("&Bestiary and Ratings…"), Qt::CTRL | Qt::Key_I, this, [this] {
        showBestiary(m_game.selection().empty() ? QString() : m_game.selectedUnits().front()->creature.name);
    });

    const auto enable = [=, this] {
        units->setEnabled(!m_game.selection().empty());
        duel->setEnabled(m_game.selection().size() == 2);
    };
    connect(&game, &Game::selectionChanged, this, enable);
    connect(bar, &ComputerBar::forecastWanted, this, [this] { forecast({}); });
    connect(&workspace, &Workspace::creatureWanted, this, &ComputerMenu::showBestiary);
    enable();
}

void ComputerMenu::forecast(const UnitIds &duel)
{
    if (!m_forecast) {
        m_forecast = new ForecastWindow(m_game, &m_workspace);
        // Over the side panel, so that the map can be seen and played on.
        m_forecast->move(m_workspace.mapToGlobal(QPoint(m_workspace.width() - m_forecast->width(), 0)));
    }
    m_forecast->setDuel(duel);
    m_forecast->show();
    m_forecast->raise();
}

void ComputerMenu::showBestiary(const QString &creature)
{
    if (!m_bestiary) {
        m_bestiary = new BestiaryWindow(m_game, &m_workspace);
        connect(m_bestiary, &BestiaryWindow::printWanted, this, &ComputerMenu::printingWanted);
    }
    m_bestiary->show();
    m_bestiary->raise();
    m_bestiary->showCreature(creature);
}

} // namespace sandtable

#include "widgets/analysis/computer_bar.h"

#include "core/analysis/commander/commander.h"
#include "core/base/tr.h"
#include "widgets/controls.h"
#include "widgets/panels/button_row.h"
#include "widgets/theme.h"

#include <QComboBox>
#include <QHBoxLayout>
#include <QPushButton>

namespace sandtable {

ComputerBar::ComputerBar(Game &game, QWidget *parent)
    : QFrame(parent)
    , m_game(game)
    , m_sides(new QHBoxLayout)
{
    setObjectName("computerBar");
    setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    auto *row = new ButtonRow;
    setLayout(row);
    row->setContentsMargins(10, 3, 10, 5);
    row->addLayout(m_sides, 1);
    row->add("computerStep", Tr::tr("Step"), [this] { play(Stint::Step); })
        ->setToolTip(Tr::tr("The computer plays one unit (Shift+K)"));
    row->add("computerRound", Tr::tr("Play"), [this] { play(Stint::Round); })
        ->setToolTip(Tr::tr("The computer plays until it is your turn, or the round ends (K)"));
    row->add("forecastButton", Tr::tr("Forecast"), [this] { emit forecastWanted(); });
    for (QPushButton *button : findChildren<QPushButton *>())
        button->setFocusPolicy(Qt::TabFocus);

    connect(&game, &Game::opened, this, [this] {
        m_job.cancel();
        listSides();
        setVisible(!stancesOf(m_game.battle()).empty());
    });
    connect(&game, &Game::changed, this, [this](const Change &change) {
        m_job.cancel();
        if (!change.sides.empty()
            || (change.progress && change.progress.before->traits != change.progress.after->traits))
            listSides();
    });
    hide();
}

void ComputerBar::listSides()
{
    while (const std::unique_ptr<QLayoutItem> item{m_sides->takeAt(0)}) {
        item->widget()->hide();
        item->widget()->deleteLater();
    }
    const Stances stances = stancesOf(m_game.battle());
    for (const auto &[id, side] : m_game.battle().sides()) {
        auto *box = new QComboBox;
        box->setObjectName("stance" + referenceTo(id));
        box->setAccessibleName(Tr::tr("Who plays %1").arg(side->name));
        box->setToolTip(plainTip(box->accessibleName()));
        box->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
        box->setFocusPolicy(Qt::TabFocus);
        box->addItem(theme::swatch(side->colour), Tr::tr("A person") + " · " + side->name);
        for (const Choice &stance : choicesOf(stanceWords()))
            box->addItem(theme::swatch(side->colour),
                         Tr::tr("Computer: %1").arg(stance.label) + " · " + side->name);
        box->setCurrentIndex(stances.contains(id) ? static_cast<int>(stances.at(id)) + 1 : 0);
        connect(box, &QComboBox::activated, this, [this, which = id](int index) {
            m_game.run(
                setStance(which, index == 0 ? std::nullopt : std::optional(static_cast<Stance>(index - 1))));
        });
        m_sides->addWidget(box, 1);
    }
}

void ComputerBar::run(
    const std::function<Result<Action>(const Battle &, const Library &, const Ticker &)> &errand)
{
    if (m_job.isRunning())
        return;
    m_job.start(
        Tr::tr("The computer is playing"),
        [errand, battle = m_game.battle(), library = m_game.library()](const Ticker &ticker) {
            return errand(battle, library, ticker);
        },
        [this](const Result<Action> &action) {
            if (action)
                m_game.run(*action);
            else
                emit declined(action.error().message);
        });
}

void ComputerBar::play(Stint stint, const UnitIds &units)
{
    if (units.empty())
        show();
    run([stint, units](const Battle &battle, const Library &library, const Ticker &ticker) {
        return playFor(battle, library, stint, units, ticker);
    });
}

void ComputerBar::resolveEngagements()
{
    run([](const Battle &battle, const Library &library, const Ticker &) {
        return resolveAllEngagements(battle, library);
    });
}

} // namespace sandtable

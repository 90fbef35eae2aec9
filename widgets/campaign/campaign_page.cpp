#include "widgets/campaign/campaign_page.h"

#include "core/base/tr.h"
#include "core/history/army_deeds.h"
#include "core/history/chapter_deeds.h"
#include "widgets/campaign/aftermath_dialog.h"
#include "widgets/campaign/battle_list.h"
#include "widgets/campaign/campaign_dialogs.h"
#include "widgets/campaign/troop_tree.h"
#include "widgets/controls.h"
#include "widgets/panels/button_row.h"

#include <QLabel>
#include <QListWidget>
#include <QPushButton>

namespace sandtable {

CampaignPage::CampaignPage(Game &game, QWidget *parent)
    : QWidget(parent)
    , m_game(game)
    , m_battles(new BattleList(game))
    , m_troops(new TroopTree(game))
    , m_record(new QListWidget)
    , m_recordTitle(makeParagraph({}, "heading"))
    , m_refusal(makeParagraph({}, "error"))
{
    setAutoFillBackground(true);
    setFocusProxy(m_battles);
    auto *layout = new QHBoxLayout(this);
    layout->setContentsMargins(20, 16, 20, 16);
    layout->setSpacing(24);
    layout->addLayout(makeBattles(), 2);
    layout->addLayout(makeArmies(), 3);

    // Afterwards, as the change may have come from a row that is about to be replaced.
    m_refreshing.setSingleShot(true);
    connect(&m_refreshing, &QTimer::timeout, this, &CampaignPage::refresh);
    connect(&game, &Game::recorded, this, [this] {
        m_refusal->hide();
        if (isVisible())
            m_refreshing.start();
    });
    connect(&game, &Game::refused, this, [this](const QString &reason) { showText(m_refusal, reason); });
    connect(m_battles, &QListWidget::itemActivated, this, &CampaignPage::mapWanted);
    connect(m_troops, &QTreeWidget::itemSelectionChanged, this, &CampaignPage::followSelection);
}

QLayout *CampaignPage::makeBattles()
{
    auto *top = new ButtonRow;
    top->addWidget(makeLabel(Tr::tr("Battles"), "heading"), 1);
    top->add(
        "aftermath", Tr::tr("Aftermath…"), [this] { openAftermathDialog(m_game, this); },
        [this] { return m_game.battle().progress().outcome.has_value(); });
    setRole(top->add("toMap", Tr::tr("Go to the Map"), [this] { emit mapWanted(); }), "primary");

    auto *row = new ButtonRow;
    row->add("newBattle", Tr::tr("New…"), [this] { openNewBattleDialog(m_game, this); });
    row->add("copyBattle", Tr::tr("Copy…"),
             [this] { openBranchDialog(m_game, m_game.history().done(), this); });
    row->add("renameBattle", Tr::tr("Rename…"), [this] { openRenameBattleDialog(m_game, this); });
    row->add(
        "earlier", Tr::tr("Up", "move it"), [this] { shiftBattle(-1); },
        [this] { return m_battles->currentRow() > 0; });
    row->add(
        "later", Tr::tr("Down", "move it"), [this] { shiftBattle(1); },
        [this] { return m_battles->currentRow() + 1 < m_battles->count(); });
    row->add(
        "deleteBattle", Tr::tr("Delete"), [this] { m_game.run(deleteBattle()); },
        [this] { return m_battles->count() > 1; });

    auto *column = new QVBoxLayout;
    column->setSpacing(8);
    column->addLayout(top);
    column->addWidget(m_battles, 1);
    column->addLayout(row);
    return column;
}

void CampaignPage::addCare(ButtonRow &row)
{
    const auto anyWho = [this](const std::function<bool(const Standing &)> &test) {
        return [this, test] {
            const TroopIds ids = m_troops->selectedTroops();
            return std::ranges::any_of(
                m_game.ledger().troops, [&, wanted = std::set(std::from_range, ids)](const Troop &troop) {
                    return !troop.disbanded && wanted.contains(troop.id) && test(standingOf(troop));
                });
        };
    };
    const auto justOne = [this] {
        return m_troops->selectedTroop() && !m_troops->selectedTroop()->disbanded;
    };
    setRole(row.add(
                "deploy", Tr::tr("Deploy"), [this] { deploy(); },
                anyWho([](const Standing &now) { return now.unit.heads() > 0; })),
            "primary");
    row.add(
        "heal", Tr::tr("Heal"), [this] { m_game.run(restTroops(m_troops->selectedTroops())); },
        anyWho([](const Standing &now) { return now.healthPercent < 100 || now.leadersHurt; }));
    row.add(
        "recruit", Tr::tr("Recruit…"),
        [this] { openRecruitDialog(m_game, *m_troops->selectedTroop(), this); }, justOne);
    row.add(
        "ransom", Tr::tr("Ransom"), [this] { m_game.run(ransomPrisoners(m_troops->selectedTroops())); },
        anyWho([](const Standing &now) { return now.prisoners > 0; }));
    row.add(
        "merge", Tr::tr("Merge"), [this] { m_game.run(mergeTroops(m_troops->selectedTroops())); },
        [this] { return m_troops->selectedTroops().size() > 1; });
    row.add(
        "renameTroop", Tr::tr("Rename…"),
        [this] { openRenameTroopDialog(m_game, *m_troops->selectedTroop(), this); }, justOne);
    row.add(
        "disband", Tr::tr("Disband"), [this] { m_game.run(disband(m_troops->selectedTroops())); },
        anyWho([](const Standing &) { return true; }));
}

QLayout *CampaignPage::makeArmies()
{
    const auto strangers = [this] {
        const RollCall call(m_game.ledger(), m_game.campaign().chapter().origin);
        UnitIds ids;
        for (const auto &[id, unit] : m_game.battle().units()) {
            if (!unit->destroyed() && !call.troopOf(*unit))
                ids.push_back(id);
        }
        return ids;
    };
    auto *top = new ButtonRow;
    top->addWidget(makeLabel(Tr::tr("Standing armies"), "heading"), 1);
    top->add(
        "enlist", Tr::tr("Enlist the Open Battle’s Counters"),
        [this, strangers] { m_game.run(enlist(strangers())); }, [strangers] { return !strangers().empty(); });
    auto *row = new ButtonRow;
    addCare(*row);
    m_record->setObjectName("record");
    m_record->setAccessibleName(Tr::tr("Service record"));
    m_record->setWordWrap(true);
    m_record->setSelectionMode(QAbstractItemView::NoSelection);
    m_refusal->setObjectName("refusal");

    auto *column = new QVBoxLayout;
    column->setSpacing(8);
    column->addLayout(top);
    column->addWidget(m_troops, 3);
    column->addLayout(row);
    column->addWidget(m_refusal);
    column->addSpacing(8);
    column->addWidget(m_recordTitle);
    column->addWidget(m_record, 1);
    return column;
}

void CampaignPage::showEvent(QShowEvent * /*event*/)
{
    m_game.endReplay();
    m_refusal->hide();
    refresh();
}

void CampaignPage::shiftBattle(int places)
{
    const int row = m_battles->currentRow() + places;
    m_game.run(moveBattle(m_game.campaign().current, static_cast<std::size_t>(row)));
}

void CampaignPage::deploy()
{
    if (m_game.battle().progress().outcome)
        showText(
            m_refusal,
            Tr::tr("%1 is over. Pick another battle, or make a new one.").arg(m_game.battle().setup().name));
    else
        m_game.run(deployTroops(m_troops->selectedTroops(), m_game.campaign()));
    m_game.unselectIfMixed();
}

void CampaignPage::refresh()
{
    m_battles->refresh();
    m_troops->refresh();
    followSelection();
}

void CampaignPage::followSelection()
{
    const Troop *troop = m_troops->selectedTroop();
    m_recordTitle->setText(troop ? Tr::tr("Service record of %1").arg(troop->raised.name)
                                 : Tr::tr("Service record"));
    m_record->clear();
    if (troop) {
        m_record->addItem(Tr::tr("Raised with %n figure(s).", nullptr, troop->raised.heads()));
        for (const Service &service : troop->record)
            m_record->addItem(service.date.isEmpty() ? serviceText(service)
                                                     : service.date + " · " + serviceText(service));
    }
    for (QHBoxLayout *layout : findChildren<QHBoxLayout *>()) {
        if (auto *row = dynamic_cast<ButtonRow *>(layout))
            row->refresh();
    }
}

} // namespace sandtable

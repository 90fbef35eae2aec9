#include "widgets/campaign/troop_tree.h"

#include "core/base/text.h"
#include "core/base/tr.h"
#include "widgets/controls.h"
#include "widgets/theme.h"

#include <QHeaderView>
#include <QScrollBar>

#include <set>

namespace sandtable {

namespace {

constexpr int troopRole = Qt::UserRole;
constexpr int figuresColumn = 1;

QStringList cellsOf(const Troop &troop, const Standing &now, bool deployed)
{
    if (troop.disbanded || now.unit.heads() + now.prisoners == 0)
        return {troop.raised.name,
                {},
                {},
                {},
                troop.disbanded ? Tr::tr("Disbanded, or merged") : Tr::tr("Wiped out")};
    QStringList remarks;
    if (deployed)
        remarks << Tr::tr("In the open battle");
    for (const Creature &leader : now.unit.leaders)
        remarks << Tr::tr("%1, %2 hp").arg(leader.name, numberText(leader.ownHitPoints().units(), 0));
    return {now.unit.name, QString::number(now.unit.heads()), percentText(now.healthPercent / 100.0),
            now.prisoners > 0 ? QString::number(now.prisoners) : QString(), remarks.join(" · ")};
}

} // namespace

TroopTree::TroopTree(const Game &game, QWidget *parent)
    : QTreeWidget(parent)
    , m_game(game)
{
    setObjectName("troops");
    setAccessibleName(Tr::tr("Standing armies"));
    setHeaderLabels({Tr::tr("Unit"), Tr::tr("Figures"), Tr::tr("Health"), Tr::tr("Held captive"), {}});
    setRootIsDecorated(false);
    setUniformRowHeights(true);
    setSelectionMode(ExtendedSelection);
    header()->resizeSection(0, 240);
    dimColumn(*this, columnCount() - 1);
}

void TroopTree::refresh()
{
    const QSignalBlocker quiet(this);
    const TroopIds before = selectedTroops();
    const std::set<TroopId> selected(std::from_range, before);
    const int scrolled = verticalScrollBar()->value();
    const RollCall call(m_game.ledger(), m_game.campaign().chapter().origin);
    std::set<TroopId> deployed;
    for (const auto &[id, unit] : m_game.campaign().history().battle().units())
        deployed.insert(call.troopOf(*unit));

    clear();
    QFont bold = font();
    bold.setBold(true);
    for (const Side &army : m_game.ledger().armies) {
        auto *heading = new QTreeWidgetItem(this, {army.name});
        heading->setIcon(0, theme::swatch(army.colour));
        qlonglong heads = 0;
        for (const Troop &troop : m_game.ledger().troops) {
            if (troop.raised.side != army.id)
                continue;
            auto *row =
                new QTreeWidgetItem(heading, cellsOf(troop, standingOf(troop), deployed.contains(troop.id)));
            row->setData(0, troopRole, troop.id.value);
            QFont lettering = font();
            lettering.setStrikeOut(row->text(figuresColumn).isEmpty());
            row->setFont(0, lettering);
            row->setSelected(selected.contains(troop.id));
            heads += row->text(figuresColumn).toInt();
        }
        heading->setText(figuresColumn, QString::number(heads));
        heading->setFont(0, bold);
        heading->setFont(figuresColumn, bold);
    }
    expandAll();
    executeDelayedItemsLayout();
    verticalScrollBar()->setValue(scrolled);
}

TroopIds TroopTree::selectedTroops() const
{
    std::set<TroopId> picked;
    for (const QTreeWidgetItem *item : selectedItems()) {
        picked.insert({item->data(0, troopRole).toInt()});
        for (int row = 0; row < item->childCount(); ++row)
            picked.insert({item->child(row)->data(0, troopRole).toInt()});
    }
    TroopIds ids;
    for (const Troop &troop : m_game.ledger().troops) {
        if (picked.contains(troop.id))
            ids.push_back(troop.id);
    }
    return ids;
}

const Troop *TroopTree::selectedTroop() const
{
    const TroopIds ids = selectedTroops();
    return ids.size() == 1 ? withId(m_game.ledger().troops, ids.front()) : nullptr;
}

void TroopTree::paintEvent(QPaintEvent *event)
{
    QTreeWidget::paintEvent(event);
    if (topLevelItemCount() == 0)
        paintAdvice(*this,
                    Tr::tr("A standing army carries its losses from one battle to the next.\nEnlist the "
                           "counters of the open battle, or accept its aftermath when it ends."));
}

} // namespace sandtable

#include "widgets/panels/armies_panel.h"

#include "core/base/text.h"
#include "core/base/tr.h"
#include "core/history/battle_actions.h"
#include "core/history/counter_actions.h"
#include "core/history/unit_actions.h"
#include "core/model/reserves.h"
#include "widgets/campaign/campaign_dialogs.h"
#include "widgets/controls.h"
#include "widgets/dialogs/battle_dialogs.h"
#include "widgets/panels/army_delegate.h"

#include <QContextMenuEvent>
#include <QHeaderView>
#include <QLineEdit>
#include <QMenu>
#include <QScopedValueRollback>

#include <ranges>

namespace sandtable {

namespace {

using enum ArmyDelegate::Column;
constexpr int idRole = ArmyDelegate::idRole;

int idOf(const QTreeWidgetItem *item)
{
    return item->data(Name, idRole).toInt();
}

/// They are in order of id, so that an undone deletion goes back to its place.
int rowFor(const QTreeWidgetItem &side, UnitId id)
{
    const auto rows = std::views::iota(0, side.childCount());
    return static_cast<int>(
        std::ranges::partition_point(rows, [&](int row) { return idOf(side.child(row)) < id.value; })
        - rows.begin());
}

} // namespace

ArmiesPanel::ArmiesPanel(Game &game, QWidget *parent)
    : QTreeWidget(parent)
    , m_game(game)
{
    setAccessibleName(Tr::tr("Armies"));
    setColumnCount(Columns);
    setHeaderHidden(true);
    setIndentation(8);
    setRootIsDecorated(false);
    setUniformRowHeights(true);
    setSelectionMode(ExtendedSelection);
    setEditTriggers(DoubleClicked | EditKeyPressed);
    setExpandsOnDoubleClick(false);
    setDragDropMode(InternalMove);
    setItemDelegate(new ArmyDelegate(game, this));
    header()->setStretchLastSection(false);
    header()->setSectionResizeMode(Name, QHeaderView::Stretch);
    header()->resizeSection(Figures, 46);
    header()->resizeSection(Strength, 58);

    // It sums every unit, so it waits for a lull.
    m_worthSoon.setSingleShot(true);
    m_worthSoon.setInterval(150);
    connect(&m_worthSoon, &QTimer::timeout, this, &ArmiesPanel::showWorth);
    connect(&game.ratings(), &Ratings::rated, &m_worthSoon, qOverload<>(&QTimer::start));
    connect(&game, &Game::changed, &m_worthSoon, qOverload<>(&QTimer::start));
    connect(&game, &Game::opened, this, &ArmiesPanel::rebuild);
    connect(&game, &Game::changed, this, &ArmiesPanel::follow);
    connect(&game, &Game::selectionChanged, this, &ArmiesPanel::showSelection);
    connect(this, &QTreeWidget::itemSelectionChanged, this, &ArmiesPanel::takeSelection);
    rebuild();
}

void ArmiesPanel::rebuild()
{
    {
        const QScopedValueRollback syncing(m_syncing, true);
        clear();
        m_sides.clear();
        m_units.clear();
        for (const auto &[id, side] : m_game.battle().sides()) {
            QTreeWidgetItem *item = m_sides[id] = new QTreeWidgetItem(this, {side->name});
            item->setData(Name, idRole, id.value);
            item->setFlags(Qt::ItemIsEnabled | Qt::ItemIsSelectable | Qt::ItemIsEditable
                           | Qt::ItemIsDropEnabled);
            item->setFirstColumnSpanned(true);
        }
        for (const auto &[id, unit] : m_game.battle().units())
            showUnit(*unit);
        expandAll();
    }
    showSelection();
    showWorth();
}

void ArmiesPanel::showWorth()
{
    const Battle &battle = m_game.battle();
    m_game.ratings().want(rating::kindsIn(battle));
    std::map<SideId, rating::Worth> worth = rating::worthBySide(battle, m_game.ratings().lookUp());
    double all = 0;
    for (const auto &[id, each] : worth)
        all += each.ehd;
    for (const auto &[id, item] : m_sides) {
        const QString ehd =
            Tr::tr("%1 EHD").arg((worth[id].guessed ? "≈" : "") + numberText(worth[id].ehd, 0));
        QStringList parts = {m_game.rulebook().sidePrice(battle, id), all > 0 ? ehd : QString()};
        parts.removeAll({});
        item->setData(Name, ArmyDelegate::worthRole, parts.join(" · "));
        item->setData(Name, ArmyDelegate::shareRole, all > 0 ? worth[id].ehd / all : 0);
        item->setToolTip(Name,
                         all > 0 ? Tr::tr("%1 of the equivalent hit dice that are in the fight")
                                       .arg(percentText(worth[id].ehd / all))
                                 : QString());
    }
}

void ArmiesPanel::showUnit(const Unit &unit)
{
    QTreeWidgetItem *&item = m_units[unit.id];
    QTreeWidgetItem *side = m_sides.at(unit.side);
    if (!item) {
        item = new QTreeWidgetItem;
        item->setData(Name, idRole, unit.id.value);
        item->setFlags(Qt::ItemIsEnabled | Qt::ItemIsSelectable | Qt::ItemIsEditable | Qt::ItemIsDragEnabled);
        side->insertChild(rowFor(*side, unit.id), item);
    }
    item->setText(Name, unit.name);
}

void ArmiesPanel::follow(const Change &change)
{
    constexpr std::size_t many = 100;
    const auto changesRows = [](const auto &entry) {
        const auto &[before, after] = entry.second;
        return !before || !after || before->side != after->side;
    };
    if (!change.sides.empty() || std::cmp_greater(std::ranges::count_if(change.units, changesRows), many)) {
        rebuild();
        return;
    }
    const QScopedValueRollback syncing(m_syncing, true);
    for (const auto &entry : change.units) {
        if (changesRows(entry)) {
            delete m_units[entry.first];
            m_units.erase(entry.first);
        }
        if (entry.second.after)
            showUnit(*entry.second.after);
        if (entry.second.after && change.units.size() <= many)
            viewport()->update(visualItemRect(m_units.at(entry.first)));
    }
    if (change.setup || change.units.size() > many || m_units.size() <= many)
        viewport()->update();
}

void ArmiesPanel::showSelection()
{
    if (m_syncing)
        return;
    const QScopedValueRollback syncing(m_syncing, true);
    // Runs of rows go in as one range each, which keeps a large selection quick.
    std::map<SideId, std::set<int>> rows;
    for (const Unit *unit : m_game.selectedUnits())
        rows[unit->side].insert(rowFor(*m_sides.at(unit->side), unit->id));
    QItemSelection ranges;
    for (const auto &[side, chosen] : rows) {
        const QModelIndex parent = indexFromItem(m_sides.at(side));
        for (int start = *chosen.begin(); const int row : chosen) {
            start = chosen.contains(row - 1) ? start : row;
            if (!chosen.contains(row + 1))
                ranges.select(model()->index(start, 0, parent), model()->index(row, Columns - 1, parent));
        }
    }
    selectionModel()->select(ranges, QItemSelectionModel::ClearAndSelect);
    if (!rows.empty())
        scrollToItem(m_units.at(m_game.selection().front()));
}

void ArmiesPanel::takeSelection()
{
    if (m_syncing)
        return;
    const QScopedValueRollback syncing(m_syncing, true);
    UnitIds ids;
    for (const QTreeWidgetItem *item : selectedItems()) {
        ids.push_back({idOf(item)});
        for (int row = 0; row < item->childCount(); ++row)
            ids.push_back({idOf(item->child(row))});
    }
    m_game.select(ids);
    if (m_game.selection().size() == 1)
        emit unitPicked(m_game.selection().front());
}

void ArmiesPanel::commitData(QWidget *editor)
{
    const QString text = qobject_cast<QLineEdit *>(editor)->text();
    const int id = idOf(currentItem());
    Action action = editUnit({id}, {{currentColumn() == Figures ? "count" : "name", text}}, m_game.rulebook(),
                             m_game.library());
    if (const Side *side = m_game.battle().side({id})) {
        Side renamed = *side;
        renamed.name = text.simplified();
        action = putSide(renamed);
    }
    // The change may rebuild the tree, which cannot be done from inside its editor.
    QMetaObject::invokeMethod(this, [this, action] { m_game.run(action); }, Qt::QueuedConnection);
}

void ArmiesPanel::dropEvent(QDropEvent *event)
{
    event->setDropAction(Qt::IgnoreAction);
    const QTreeWidgetItem *target = itemAt(event->position().toPoint());
    if (!target)
        return;
    const Action action =
        changeSides(m_game.selection(), {idOf(target->parent() ? target->parent() : target)});
    QMetaObject::invokeMethod(this, [this, action] { m_game.run(action); }, Qt::QueuedConnection);
}

void ArmiesPanel::paintEvent(QPaintEvent *event)
{
    QTreeWidget::paintEvent(event);
    if (m_units.empty())
        paintAdvice(*this,
                    Tr::tr("Nobody is here yet. Drag creatures from the bestiary, or import a roster from "
                           "the File menu."));
}

void ArmiesPanel::contextMenuEvent(QContextMenuEvent *event)
{
    const QTreeWidgetItem *item = itemAt(event->pos());
    const int id = item ? idOf(item) : 0;
    if (m_game.view().counter({id})) {
        emit menuRequested(event->globalPos());
        return;
    }
    QMenu menu(this);
    if (const Unit *unit = m_game.battle().unit({id})) {
        if (unit->destroyed()) {
            menu.addAction(Tr::tr("Bring Back"), this, [this, id] { m_game.run(restoreUnit({id})); });
        } else if (unit->isGone()) {
            menu.addAction(Tr::tr("Bring Back"), this, [this, id] { m_game.run(bringOn({{id}})); });
        } else {
            menu.addAction(Tr::tr("Bring On Now"), this, [this, id] { m_game.run(bringOn({{id}})); });
            menu.addAction(Tr::tr("Change When It Arrives…"), this,
                           [this, id] { openReserveDialog(m_game, {{id}}, this); });
        }
        menu.addAction(Tr::tr("Delete"), this, [this, id] { m_game.run(removeUnits({{id}})); });
    }
    if (const UnitIds reserves = reservesOf(m_game.battle(), {id}); !reserves.empty())
        menu.addAction(Tr::tr("Bring On All Reserves"), this,
                       [this, reserves] { m_game.run(bringOn(reserves)); });
    if (m_game.battle().side({id})) {
        menu.addAction(Tr::tr("Edit Side…"), this, [this, id] { openSideDialog(m_game, {id}, this); });
        menu.addAction(Tr::tr("Delete Side and Its Units"), this,
                       [this, id] { m_game.run(removeSide({id})); });
    }
    menu.addAction(Tr::tr("Add Side…"), this, [this] { openSideDialog(m_game, {}, this); });
    menu.exec(event->globalPos());
}

} // namespace sandtable

#include "widgets/campaign/survivors_table.h"

#include "core/base/limits.h"
#include "core/base/tr.h"
#include "widgets/theme.h"

#include <QHeaderView>
#include <QSpinBox>
#include <QStyledItemDelegate>

namespace sandtable {

namespace {

constexpr int placeRole = Qt::UserRole;
constexpr int leastRole = Qt::UserRole + 1;
constexpr int mostRole = Qt::UserRole + 2;
constexpr int suffixRole = Qt::UserRole + 3;

/// A cell can be edited if it has a range, and then looks like a field.
class FigureDelegate : public QStyledItemDelegate
{
public:
    using QStyledItemDelegate::QStyledItemDelegate;

    QWidget *createEditor(QWidget *parent, const QStyleOptionViewItem & /*option*/,
                          const QModelIndex &index) const override
    {
        if (!index.data(mostRole).isValid())
            return nullptr;
        auto *box = new QSpinBox(parent);
        // Within the true range it would drop digits, and make 9 of 99.
        box->setRange(-limits::figures * 100, limits::figures * 100);
        return box;
    }

    QSize sizeHint(const QStyleOptionViewItem &option, const QModelIndex & /*index*/) const override
    {
        return {0, option.fontMetrics.height() + 12};
    }

protected:
    void initStyleOption(QStyleOptionViewItem *option, const QModelIndex &index) const override
    {
        QStyledItemDelegate::initStyleOption(option, index);
        option->text += index.data(suffixRole).toString();
        option->font.setBold(!index.parent().isValid());
        option->font.setUnderline(index.data(mostRole).isValid());
    }
};

void offerFigure(QTreeWidgetItem &row, int column, int value, int least, int most)
{
    row.setFlags(row.flags() | Qt::ItemIsEditable);
    row.setData(column, Qt::EditRole, value);
    row.setData(column, leastRole, least);
    row.setData(column, mostRole, most);
}

void showFate(QTreeWidgetItem &row, const LeaderFate &fate)
{
    using enum SurvivorsTable::Column;
    const int most = std::max(1, qRound(fate.hitPoints.units()));
    row.setText(Name, fate.name);
    row.setText(Before, "1");
    row.setText(Left, fate.fell() ? "0" : "1");
    offerFigure(row, Health, fate.fell() ? 0 : std::max(1, qRound((fate.hitPoints - fate.wounds).units())), 0,
                most);
    row.setData(Health, suffixRole, Tr::tr(" of %1 hp").arg(most));
    row.setText(Remark, fate.fell() ? Tr::tr("fell") : QString());
}

} // namespace

SurvivorsTable::SurvivorsTable(Battle battle, Outcome outcome, QWidget *parent)
    : QTreeWidget(parent)
    , m_battle(std::move(battle))
    , m_outcome(std::move(outcome))
{
    setObjectName("survivors");
    setAccessibleName(Tr::tr("Survivors"));
    setHeaderLabels({Tr::tr("Unit"),
                     Tr::tr("Before"),
                     Tr::tr("Left"),
                     Tr::tr("Health"),
                     Tr::tr("Stragglers"),
                     Tr::tr("Captured"),
                     {}});
    headerItem()->setToolTip(
        Stragglers,
        Tr::tr("Those among the left who came back later. Below zero, those who died of wounds."));
    setRootIsDecorated(false);
    setItemsExpandable(false);
    setUniformRowHeights(true);
    setSelectionBehavior(SelectItems);
    setEditTriggers(CurrentChanged | SelectedClicked | AnyKeyPressed | EditKeyPressed);
    setItemDelegate(new FigureDelegate(this));
    header()->setDefaultSectionSize(92);
    header()->resizeSection(Name, 220);
    header()->resizeSection(Health, 110);

    std::map<SideId, QTreeWidgetItem *> sides;
    for (const auto &[id, side] : m_battle.sides())
        sides[id] = new QTreeWidgetItem(this, {side->name});
    for (std::size_t i = 0; i < m_outcome.survivors.size(); ++i) {
        if (const Unit *unit = m_battle.unit(m_outcome.survivors[i].unit)) {
            auto *row = new QTreeWidgetItem(sides[unit->side], {unit->name});
            row->setData(Name, placeRole, static_cast<uint>(i));
            showUnit(*row);
        }
    }
    for (const auto &[id, heading] : sides)
        showTotals(*heading);
    expandAll();
    connect(this, &QTreeWidget::itemChanged, this, &SurvivorsTable::take);
}

Survivors &SurvivorsTable::survivorsOf(const QTreeWidgetItem &row)
{
    return m_outcome.survivors.at(row.data(Name, placeRole).toUInt());
}

void SurvivorsTable::showUnit(QTreeWidgetItem &row)
{
    const Survivors &survivors = survivorsOf(row);
    const int count = m_battle.unit(survivors.unit)->count;
    for (int i = 0; i < std::ssize(survivors.leaders); ++i)
        showFate(i < row.childCount() ? *row.child(i) : *new QTreeWidgetItem(&row),
                 survivors.leaders[static_cast<std::size_t>(i)]);
    if (count == 0)
        return;
    const int quick = survivors.figures - survivors.stragglers;
    row.setText(Before, QString::number(count));
    offerFigure(row, Left, survivors.figures, 0, count);
    offerFigure(row, Health, survivors.healthPercent, 1, 100);
    row.setData(Health, suffixRole, "%");
    for (const int role :
         survivors.figures > 0 ? QList<int>() : QList<int>{Qt::EditRole, mostRole, suffixRole})
        row.setData(Health, role, {});
    offerFigure(row, Stragglers, survivors.stragglers, -quick, count - quick);
    offerFigure(row, Prisoners, survivors.prisoners, 0, count);
    row.setText(Remark, survivors.figures > 0 ? QString() : Tr::tr("wiped out"));
}

void SurvivorsTable::showTotals(QTreeWidgetItem &side)
{
    for (const int column : {Before, Left, Prisoners}) {
        qlonglong total = 0;
        for (int i = 0; i < side.childCount(); ++i) {
            const QTreeWidgetItem *unit = side.child(i);
            total += unit->text(column).toInt();
            for (int leader = 0; leader < unit->childCount(); ++leader)
                total += unit->child(leader)->text(column).toInt();
        }
        side.setText(column, QString::number(total));
    }
}

void SurvivorsTable::take(QTreeWidgetItem *item, int column)
{
    const QSignalBlocker quiet(this);
    const bool isLeader = item->parent()->parent() != nullptr;
    QTreeWidgetItem &row = isLeader ? *item->parent() : *item;
    Survivors &survivors = survivorsOf(row);
    const int count = m_battle.unit(survivors.unit)->count;
    const int value = std::clamp(item->data(column, Qt::EditRole).toInt(),
                                 item->data(column, leastRole).toInt(), item->data(column, mostRole).toInt());
    if (isLeader) {
        LeaderFate &fate = survivors.leaders.at(static_cast<std::size_t>(row.indexOfChild(item)));
        fate.wounds = std::max(HitPoints(), fate.hitPoints - hitPoints(value));
    } else if (column == Health) {
        survivors.healthPercent = value;
    } else if (column == Prisoners) {
        // Prisoners come first out of those who were counted lost.
        survivors.prisoners = value;
        survivors.figures = std::min(survivors.figures, count - value);
    } else {
        survivors.figures =
            column == Left ? value : survivors.figures + value - std::exchange(survivors.stragglers, value);
        survivors.prisoners = std::min(survivors.prisoners, count - survivors.figures);
    }
    survivors.stragglers = std::clamp(survivors.stragglers, survivors.figures - count, survivors.figures);
    showUnit(row);
    showTotals(*row.parent());
}

} // namespace sandtable

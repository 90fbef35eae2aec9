#include "widgets/analysis/creature_model.h"

#include "core/analysis/rating/monstermark.h"
#include "core/analysis/rating/stat_block.h"
#include "core/base/text.h"
#include "core/base/tr.h"
#include "widgets/controls.h"
#include "widgets/theme.h"

namespace sandtable {

CreatureModel::CreatureModel(const Game &game, QObject *parent)
    : QAbstractTableModel(parent)
    , m_game(game)
{
    connect(&game, &Game::ledgerChanged, this, &CreatureModel::reload);
    connect(&game.ratings(), &Ratings::rated, this,
            [this] { emit dataChanged(index(0, 0), index(rowCount() - 1, Columns - 1)); });
    reload();
}

void CreatureModel::reload()
{
    if (std::ranges::equal(m_rows, m_game.library().creatures, {}, &Row::creature))
        return;
    beginResetModel();
    QHash<QString, Row> before;
    for (const Row &row : m_rows)
        before.insert(row.creature.name, row);
    m_rows.clear();
    for (const Creature &creature : m_game.library().creatures) {
        const auto known = before.constFind(creature.name);
        m_rows.push_back(
            known != before.cend() && known->creature == creature
                ? *known
                : Row{creature, rating::problemsWith(creature), rating::monstermarkOf(creature)});
    }
    endResetModel();
}

bool CreatureModel::isRevised(int row) const
{
    const rating::Rating *rating = m_game.ratings().of(creatureAt(row));
    return rating && rating::isRevised(creatureAt(row), *rating);
}

int CreatureModel::rowCount(const QModelIndex &parent) const
{
    return parent.isValid() ? 0 : static_cast<int>(m_rows.size());
}

int CreatureModel::columnCount(const QModelIndex &parent) const
{
    return parent.isValid() ? 0 : Columns;
}

std::optional<double> CreatureModel::figureAt(const QModelIndex &index) const
{
    const Row &row = m_rows.at(static_cast<std::size_t>(index.row()));
    const rating::Rating *rating = m_game.ratings().of(row.creature);
    switch (index.column()) {
    case HitDice:
        return row.creature.hitDice.mean() / oneDie(row.creature.hitDice.sides).mean();
    case Armour:
        return row.creature.armourClass;
    case Ehd:
        return rating ? rating->ehd : std::nullopt;
    case Listed:
        return rating::listedRating(row.creature);
    case Experience:
        return rating ? rating->experience() : std::nullopt;
    default:
        return row.mark;
    }
}

QString CreatureModel::textAt(const QModelIndex &index) const
{
    const Creature &creature = creatureAt(index.row());
    const rating::Rating *rating = m_game.ratings().of(creature);
    if (index.column() == Name)
        return creature.name + (hasProblems(index.row()) ? "  ⚠" : "");
    if (index.column() == HitDice)
        return creature.hitDice.text();
    if (index.column() == Ehd)
        return rating ? rating->text() : "…";
    const std::optional<double> figure = figureAt(index);
    return figure ? numberText(*figure, *figure < 100 ? 1 : 0) : QString();
}

QVariant CreatureModel::data(const QModelIndex &index, int role) const
{
    const Row &row = m_rows.at(static_cast<std::size_t>(index.row()));
    switch (role) {
    case Qt::DisplayRole:
        return textAt(index);
    case sortRole:
        return index.column() == Name ? QVariant(row.creature.name)
                                      : QVariant(figureAt(index).value_or(-1000));
    case Qt::TextAlignmentRole:
        return static_cast<int>(Qt::AlignVCenter | (index.column() == Name ? Qt::AlignLeft : Qt::AlignRight));
    case Qt::ForegroundRole:
        return index.column() == Listed && isRevised(index.row()) ? theme::colour(theme::Ui::Caution)
                                                                  : QVariant();
    case Qt::ToolTipRole:
        return plainTip((QStringList{rating::statBlockOf(row.creature)} + row.problems).join(u'\n'));
    default:
        return {};
    }
}

QVariant CreatureModel::headerData(int section, Qt::Orientation orientation, int role) const
{
    const QStringList names = {Tr::tr("Creature"), Tr::tr("HD"), Tr::tr("AC"),  Tr::tr("EHD"),
                               Tr::tr("Source"),   Tr::tr("XP"), Tr::tr("Mark")};
    const QStringList tips = {{},
                              Tr::tr("Hit dice"),
                              Tr::tr("Armour class"),
                              Tr::tr("Equivalent hit dice, with the sampling error"),
                              Tr::tr("EHD in its source"),
                              Tr::tr("100 × EHD"),
                              Tr::tr("Monstermark")};
    if (role == Qt::TextAlignmentRole)
        return static_cast<int>(Qt::AlignVCenter | (section == Name ? Qt::AlignLeft : Qt::AlignRight));
    if (orientation == Qt::Horizontal && (role == Qt::DisplayRole || role == Qt::ToolTipRole))
        return (role == Qt::DisplayRole ? names : tips).value(section);
    return {};
}

} // namespace sandtable

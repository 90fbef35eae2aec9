#pragma once

#include "widgets/game.h"

#include <QAbstractTableModel>

namespace sandtable {

/// Every creature of the library, with its ratings.
class CreatureModel : public QAbstractTableModel
{
    Q_OBJECT

public:
    enum Column { Name, HitDice, Armour, Ehd, Listed, Experience, Monstermark, Columns };
    static constexpr int sortRole = Qt::UserRole;

    explicit CreatureModel(const Game &game, QObject *parent = nullptr);

    const Creature &creatureAt(int row) const { return m_rows.at(static_cast<std::size_t>(row)).creature; }
    bool hasProblems(int row) const { return !m_rows.at(static_cast<std::size_t>(row)).problems.isEmpty(); }
    bool isRevised(int row) const;
    std::optional<double> markAt(int row) const { return m_rows.at(static_cast<std::size_t>(row)).mark; }

    int rowCount(const QModelIndex &parent = {}) const override;
    int columnCount(const QModelIndex &parent = {}) const override;
    QVariant data(const QModelIndex &index, int role) const override;
    QVariant headerData(int section, Qt::Orientation orientation, int role) const override;

private:
    struct Row
    {
        Creature creature;
        QStringList problems;
        std::optional<double> mark;
    };

    void reload();
    std::optional<double> figureAt(const QModelIndex &index) const;
    QString textAt(const QModelIndex &index) const;

    const Game &m_game;
    std::vector<Row> m_rows;
};

} // namespace sandtable

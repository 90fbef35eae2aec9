#pragma once

#include "widgets/game.h"
#include "widgets/paint/counter_painter.h"
#include "widgets/panels/line_delegate.h"

namespace sandtable {

/// Takes what it shows from the battle as it paints, so a row of the armies costs nothing until it is seen.
class ArmyDelegate : public LineDelegate
{
public:
    enum Column { Name, Figures, Strength, Columns };
    /// The id of the row's unit or side, in the first column.
    static constexpr int idRole = Qt::UserRole;
    /// What a side is worth, for the end of its row.
    static constexpr int worthRole = idRole + 1;
    /// Its share of all the strength in the battle.
    static constexpr int shareRole = idRole + 2;

    ArmyDelegate(const Game &game, QObject *parent)
        : LineDelegate(parent)
        , m_game(game)
    {}

    void paint(QPainter *painter, const QStyleOptionViewItem &option,
               const QModelIndex &index) const override;
    QSize sizeHint(const QStyleOptionViewItem &option, const QModelIndex &index) const override;
    QWidget *createEditor(QWidget *parent, const QStyleOptionViewItem &option,
                          const QModelIndex &index) const override;
    void setEditorData(QWidget *editor, const QModelIndex &index) const override;

protected:
    void initStyleOption(QStyleOptionViewItem *option, const QModelIndex &index) const override;

private:
    const Unit *unitAt(const QModelIndex &index) const;
    CounterLook look(const Unit &unit) const;
    void paintWorth(QPainter &painter, const QStyleOptionViewItem &option, const QModelIndex &index) const;

    const Game &m_game;
    mutable CounterPainter m_painter;
};

} // namespace sandtable

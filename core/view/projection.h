#pragma once

#include "core/history/history.h"
#include "core/view/table_view.h"

namespace sandtable {

/// The table as the players see it, for their window and for every picture or print made for them.
///
/// It keeps a second battle that holds only the records they can see, and works the view out from that. So
/// a stack's size, a tag or the extent of the battle cannot depend on anything hidden.
class Projection
{
public:
    Projection(const Battle &battle, const Rulebook &rulebook);

    /// As TableView::update().
    std::optional<std::vector<QPointF>> update(const Battle &battle, const Rulebook &rulebook,
                                               const Change &change);
    /// For a battle that has not come from the last by a known change.
    std::optional<std::vector<QPointF>> jumpTo(const Battle &battle, const Rulebook &rulebook)
    {
        return update(battle, rulebook, m_known.changeTo(battle));
    }
    const TableView &table() const { return m_table; }

private:
    Change takeIn(const Battle &battle, const Change &change);

    Battle m_known;
    TableView m_table;
};

TableView viewFor(Audience audience, const Battle &battle, const Rulebook &rulebook);
inline TableView viewFor(Audience audience, const History &history)
{
    return viewFor(audience, history.battle(), history.rulebook());
}
/// The last so many lines that the players have been told, oldest first.
std::vector<Tiding> lastTidings(const History &history, std::size_t count);

} // namespace sandtable

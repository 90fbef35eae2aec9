#include "core/sheets/pieces.h"

#include "core/base/limits.h"
#include "core/base/tr.h"

#include <QHash>

namespace sandtable {

namespace {

void addMarkers(std::vector<Piece> &pieces, int count)
{
    for (const CounterLook &look : {CounterLook{Tr::tr("Tight"), "shield", "#f2cb5c"},
                                    CounterLook{Tr::tr("Charged"), "lance", "#e59233"},
                                    CounterLook{Tr::tr("Routed"), "banner", "#ece8dc"},
                                    CounterLook{Tr::tr("Hidden"), "ghost", "#3a3d44"}})
        pieces.insert(pieces.end(), static_cast<std::size_t>(count), {Piece::Kind::Marker, look, look});
}

/// A block is printed a figure at a time, so that it can shrink on paper too.
Piece pieceFor(const History &history, const Unit &unit, CounterLook front, Audience audience)
{
    if (front.block.figures == 0)
        return {Piece::Kind::Counter, front,
                printedLook(history, unit, history.rulebook().damageOnBack(unit), audience)};
    front.figures = 0;
    front.led = false;
    CounterLook back = front;
    back.reduced = true;
    back.stats = Tr::tr("lost");
    return {Piece::Kind::Counter, front, back};
}

Error tooManyPieces()
{
    return {Tr::tr("That is over %1 counters. Print fewer copies, or a side at a time.")
                .arg(limits::printedCounters),
            "copies"};
}

} // namespace

void editPieceOrder(Form &form, PieceOrder &order)
{
    form.integer("copies", Tr::tr("Copies of each"), order.copies, 0, 1000);
    form.integer("blanks", Tr::tr("Blanks for each side"), order.blanks, 0, 1000);
    form.integer("markers", Tr::tr("Sets of markers"), order.markers, 0, 1000).hint =
        Tr::tr("A set is tight, charged, routed and hidden");
}

CounterLook printedLook(const History &history, Unit unit, HitPoints damage, Audience audience)
{
    unit.damage = damage;
    unit.conditions.clear();
    unit.level = Level::Ground;
    CounterLook look = lookOf(unit, history.battle(), history.rulebook(), audience);
    look.hidden = false;
    look.marks.clear();
    look.strengthPercent = 100;
    return look;
}

Result<std::vector<Piece>> piecesFor(const PrintSource &source, const Muster &muster, const PieceOrder &order,
                                     Audience audience)
{
    std::vector<Piece> pieces;
    std::vector<CounterLook> blanks;
    QHash<CounterLook, int> printed;
    for (const History *history : battlesOf(muster, source)) {
        QHash<CounterLook, int> needed;
        for (const Unit *unit : musteredIn(history->battle(), muster, source, audience)) {
            const Side &side = *history->battle().side(unit->side);
            if (const CounterLook blank{.colour = side.colour, .badge = side.badge};
                !std::ranges::contains(blanks, blank))
                blanks.push_back(blank);
            const CounterLook front = printedLook(*history, *unit, {}, audience);
            if (++needed[front] <= printed[front])
                continue;
            ++printed[front];
            const std::int64_t count = std::int64_t{order.copies} * std::max(1, front.block.figures);
            if (std::ssize(pieces) + count > limits::printedCounters)
                return tooManyPieces();
            pieces.insert(pieces.end(), static_cast<std::size_t>(count),
                          pieceFor(*history, *unit, front, audience));
        }
    }
    if (blanks.empty() && (order.copies > 0 || order.markers == 0))
        return nobodyToPrint(muster, source, audience);

    for (const CounterLook &front : blanks) {
        CounterLook back = front;
        back.reduced = true;
        pieces.insert(pieces.end(), static_cast<std::size_t>(order.blanks),
                      {Piece::Kind::Blank, front, back});
    }
    addMarkers(pieces, order.markers);
    if (pieces.empty())
        return Error{Tr::tr("With no copies, blanks or markers there is nothing to print."), "copies"};
    return pieces;
}

} // namespace sandtable

#pragma once

#include "core/sheets/print_source.h"

namespace sandtable {

/// One thing to cut out of a counter sheet.
struct Piece
{
    enum class Kind { Counter, Blank, Marker };

    Kind kind = Kind::Counter;
    CounterLook front;
    CounterLook back;
};

struct PieceOrder
{
    int copies = 1;
    int blanks = 0; ///< For each side that has a counter.
    int markers = 0; ///< Of each kind.
};

void editPieceOrder(Form &form, PieceOrder &order);

/// Counters are at full strength in front, whatever has happened to them. One that is the same in several
/// battles is printed once.
Result<std::vector<Piece>> piecesFor(const PrintSource &source, const Muster &muster, const PieceOrder &order,
                                     Audience audience);
/// As it is printed: with no wound, condition or state.
CounterLook printedLook(const History &history, Unit unit, HitPoints damage, Audience audience);

} // namespace sandtable

#pragma once

#include "core/sheets/print_source.h"

namespace sandtable {

/// An area template at the battle's scale. Spells of one shape and size share one.
struct CardTemplate
{
    QStringList names;
    QString size;
    QString colour;
    Region region; ///< In table inches, with its box at the origin.
    std::optional<QPointF> centre; ///< Of a round one.
};

/// A strip marked in ground distance, and for a weapon in its three ranges.
struct CardRuler
{
    QString name;
    Length length;
    std::vector<Length> bands = {};
};

struct CutOutOrder
{
    QString spells = "usual"; ///< Or all, none, or one spell's name.
    bool weaponRulers = true;
    Length ruler = inches(18);
};

void editCutOutOrder(Form &form, CutOutOrder &order, const PrintSource &source, Audience audience);
/// The players get the shipped spells, and of the battle's own only those of counters that they know in full.
std::vector<CardTemplate> templatesFor(const PrintSource &source, const CutOutOrder &order,
                                       Audience audience);
std::vector<CardRuler> rulersFor(const PrintSource &source, const CutOutOrder &order, Audience audience);

} // namespace sandtable

#include "core/sheets/cut_outs.h"

#include "core/base/names.h"
#include "core/base/tr.h"
#include "core/model/disclosure.h"
#include "core/model/forms.h"

#include <set>

namespace sandtable {

namespace {

/// The creatures whose weapons and spells the audience knows.
std::vector<const Creature *> creaturesKnown(const Battle &battle, Audience audience)
{
    std::vector<const Creature *> creatures;
    for (const Unit *unit : battle.onTable()) {
        if (audience == Audience::Players && !isOpen(battle, *unit))
            continue;
        creatures.push_back(&unit->creature);
        for (const Creature &leader : unit->leaders)
            creatures.push_back(&leader);
    }
    return creatures;
}

std::set<QString> spellsInUse(const Battle &battle, Audience audience)
{
    std::set<QString> names;
    for (const Creature *creature : creaturesKnown(battle, audience)) {
        for (const Power &power : creature->powers)
            names.insert({power.spell, inThisLanguage(power.spell)});
    }
    return names;
}

std::vector<Spell> spellsKnown(const PrintSource &source, Audience audience)
{
    Library library = source.library;
    const std::set<QString> inUse = spellsInUse(source.battle(), audience);
    std::erase_if(library.ownSpells, [&](const Spell &spell) {
        return audience == Audience::Players && !inUse.contains(spell.name);
    });
    return library.allSpells();
}

CardTemplate cardFor(const Spell &spell, const Battle &battle)
{
    const Area area{.spell = spell, .direction = degrees(spell.isBeam() ? 90 : 0)};
    CardTemplate card{{spell.name}, sizeText(area, battle), spell.colour, regionOf(area, battle), {}};
    const QPointF corner = bounds(card.region).topLeft();
    const auto shift = [corner](Outline &outline) {
        std::ranges::for_each(outline, [corner](QPointF &point) { point -= corner; });
    };
    std::ranges::for_each(card.region.pieces, shift);
    shift(card.region.hole);
    if (spell.isRound())
        card.centre = -corner;
    return card;
}

} // namespace

void editCutOutOrder(Form &form, CutOutOrder &order, const PrintSource &source, Audience audience)
{
    Choices choices = {
        {"usual", Tr::tr("This battle’s spells")}, {"all", Tr::tr("All")}, {"none", Tr::tr("None")}};
    choices.append_range(nameChoices(spellsKnown(source, audience)));
    form.choice("spells", Tr::tr("Templates"), order.spells, choices);
    form.amount("ruler", Tr::tr("Ruler (″)"), order.ruler, {}, inches(200)).hint =
        Tr::tr("Marked in ground distance. 0 for none");
    form.flag("ranges", Tr::tr("A ruler for each missile weapon"), order.weaponRulers);
}

std::vector<CardTemplate> templatesFor(const PrintSource &source, const CutOutOrder &order, Audience audience)
{
    std::set<QString> wanted = {order.spells};
    if (order.spells == u"usual") {
        wanted = spellsInUse(source.battle(), audience);
        wanted.insert(source.library.spells.front().name);
    }
    std::vector<CardTemplate> cards;
    for (const Spell &spell : spellsKnown(source, audience)) {
        if (order.spells != u"all" && !wanted.contains(spell.name))
            continue;
        CardTemplate card = cardFor(spell, source.battle());
        if (const auto same = std::ranges::find(cards, card.region, &CardTemplate::region);
            same != cards.end())
            same->names << spell.name;
        else
            cards.push_back(std::move(card));
    }
    return cards;
}

std::vector<CardRuler> rulersFor(const PrintSource &source, const CutOutOrder &order, Audience audience)
{
    const Scale &scale = source.battle().scale();
    std::vector<CardRuler> rulers;
    if (order.ruler > Length())
        rulers.push_back({Tr::tr("1″ = %1").arg(scale.ground.exactText()), order.ruler});
    for (const Creature *creature :
         order.weaponRulers ? creaturesKnown(source.battle(), audience) : std::vector<const Creature *>()) {
        const std::optional<Weapon> &weapon = creature->missile;
        if (weapon && weapon->longRange > Listed() && !named(rulers, weapon->name))
            rulers.push_back(
                {weapon->name,
                 scale.rangeOnTable(weapon->longRange),
                 {scale.rangeOnTable(weapon->shortRange), scale.rangeOnTable(weapon->mediumRange),
                  scale.rangeOnTable(weapon->longRange)}});
    }
    return rulers;
}

} // namespace sandtable

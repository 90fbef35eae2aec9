#include "core/rules/d20/exchange.h"

#include "core/base/tr.h"
#include "core/rules/d20/engagement.h"
#include "core/rules/d20/morale.h"
#include "core/rules/d20/strength.h"

#include <set>

namespace sandtable::d20 {

namespace {

void mixIn(StrikeOdds &mixture, const StrikeOdds &part, double chance)
{
    if (chance < 1e-12)
        return;
    sandtable::mixIn(mixture.hits, part.hits, chance);
    sandtable::mixIn(mixture.damage, part.damage, chance);
}

/// The odds for a party that strikes second, over all that the first blows may have done to it.
StrikeOdds oddsAfter(const Exchange &melee, const Party &party, const StrikeOdds &unhurt,
                     const StrikeOdds &blows, Unit struck)
{
    const double destroyed = blows.chanceOfAtLeast(struck.left());
    const double weakened =
        isTurnedOver(struck) ? destroyed : blows.chanceOfAtLeast(halfOf(struck) - struck.damage);
    StrikeOdds odds{{}, {}};
    mixIn(odds, unhurt, 1 - weakened);
    for (const auto &[damage, chance] :
         {std::pair(halfOf(struck), weakened - destroyed), {struck.total(), destroyed}}) {
        struck.damage = damage;
        if (chance > 0)
            mixIn(odds, oddsOf(strikeOf(melee, party, &struck), party.target), chance);
    }
    return odds;
}

void noteFoe(Edit &edit, UnitId id, UnitId foe)
{
    const int round = edit.battle().round();
    if (!std::ranges::contains(edit.battle().unit(id)->activityIn(round).foes, foe))
        edit.update(id, [&](Unit &unit) { unit.act(round).foes.push_back(foe); });
}

} // namespace

Strike strikeOf(const Exchange &melee, const Party &party, const Unit *struck)
{
    std::vector<Striker> strikers;
    for (const Party::Member &member : party.members) {
        const bool weakened =
            struck && struck->id == member.unit.id && figuresOf(*struck) < figuresOf(member.unit);
        strikers.push_back({&member.unit,
                            weakened ? std::min(member.figures, figuresOf(*struck)) : member.figures,
                            member.terms});
    }
    return planStrike(melee.rulings, strikers, party.target, melee.options);
}

std::vector<Section> sectionsOf(const Exchange &melee, const QString &attackers)
{
    const Strike attack = strikeOf(melee, melee.attack);
    const Strike reply = strikeOf(melee, melee.reply);
    const StrikeOdds attackAlone = oddsOf(attack, melee.attack.target);
    const StrikeOdds replyAlone = oddsOf(reply, melee.reply.target);
    StrikeOdds attackOdds{{}, {}};
    StrikeOdds replyOdds{{}, {}};
    std::set<First> firsts;
    for (const auto &[course, chance] : melee.opening.courses()) {
        const bool both = course.attack && course.reply;
        StrikeOdds attacked = course.attack ? attackAlone : StrikeOdds();
        StrikeOdds replied = course.reply ? replyAlone : StrikeOdds();
        if (both && course.first == First::Defender)
            attacked = oddsAfter(melee, melee.attack, attackAlone, replyAlone, melee.reply.target);
        if (both && course.first == First::Attacker)
            replied = oddsAfter(melee, melee.reply, replyAlone, attackAlone, melee.attack.target);
        if (both)
            firsts.insert(course.first);
        mixIn(attackOdds, attacked, chance);
        mixIn(replyOdds, replied, chance);
    }
    const QString defender = melee.attack.target.name;
    std::vector<Section> sections = {
        sectionFor(Tr::tr("%1 → %2").arg(attackers, defender), attack, attackOdds, melee.attack.target)};
    if (melee.opening.reply)
        sections.push_back(sectionFor(Tr::tr("Reply: %1 → %2").arg(defender, melee.reply.target.name), reply,
                                      replyOdds, melee.reply.target));
    const Line caveat{Tr::tr("The odds allow for being struck first."), {}};
    if (firsts.contains(First::Defender))
        sections.front().lines.push_back(caveat);
    if (firsts.contains(First::Attacker))
        sections.back().lines.push_back(caveat);
    return sections;
}

void resolve(Edit &edit, const Exchange &melee, const QString &attackers, const Library &library)
{
    const Unit &defender = melee.attack.target;
    UnitIds everyone = {defender.id};
    for (const Party::Member &member : melee.attack.members) {
        everyone.push_back(member.unit.id);
        squareUp(edit, member.unit.id, defender.id);
        noteFoe(edit, member.unit.id, defender.id);
        noteFoe(edit, defender.id, member.unit.id);
        if (melee.charge)
            edit.update(member.unit.id, [&](Unit &unit) { unit.chargedInRound = edit.battle().round(); });
    }
    if (edit.isHeard())
        edit.log({"melee", {{"unit", attackers}, {"target", defender.name}, {"order", melee.order}}},
                 everyone);

    const Course course = melee.opening.roll(edit, melee.attack.members.front().unit, defender);
    std::vector<const Party *> parties;
    if (course.attack)
        parties.push_back(&melee.attack);
    if (course.reply)
        parties.insert(course.first == First::Defender ? parties.begin() : parties.end(), &melee.reply);
    const Unit *struck = nullptr;
    for (const Party *party : parties) {
        for (const Party::Member &member : party->members)
            edit.update(member.unit.id,
                        [&](Unit &unit) { unit.act(edit.battle().round()).struck |= member.figures > 0; });
        resolveStrike(edit, strikeOf(melee, *party, struck), party->target.id);
        if (course.first != First::Together)
            struck = edit.battle().unit(party->target.id);
    }
    checkMoraleOfTurned(edit, everyone, library);
}

} // namespace sandtable::d20

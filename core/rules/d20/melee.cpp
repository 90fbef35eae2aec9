#include "core/base/limits.h"
#include "core/base/tr.h"
#include "core/rules/d20/attack_inputs.h"
#include "core/rules/d20/engagement.h"
#include "core/rules/d20/first_strike.h"
#include "core/rules/d20/morale.h"
#include "core/rules/d20/phrases.h"
#include "core/rules/d20/procedures.h"
#include "core/rules/d20/strength.h"
#include "core/rules/d20/strike.h"
#include "core/rules/unit_input.h"

namespace sandtable::d20 {

namespace {

constexpr int roundsBetweenCharges = 10;

enum class Aspect { AsTheyStand, Front, Flank, Rear };

/// One side of an exchange, as it stood before any blow.
struct Party
{
    struct Member
    {
        Unit unit;
        int figures;
        Terms terms = {};
    };

    std::vector<Member> members;
    Unit target;
};

struct Melee
{
    Rulings rulings;
    Party attack;
    Party reply;
    StrikeOptions options = {};
    Opening opening = {};
    Phrase order = {};
    bool charge = false;
};

/// The strike that a party makes once `struck` has taken the other side's blows.
Strike strikeOf(const Melee &melee, const Party &party, const Unit *struck = nullptr)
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

void mixIn(StrikeOdds &mixture, const StrikeOdds &part, double chance)
{
    if (chance < 1e-12)
        return;
    sandtable::mixIn(mixture.hits, part.hits, chance);
    sandtable::mixIn(mixture.damage, part.damage, chance);
}

/// The odds for a party that strikes second, over all that the first blows may have done to it.
StrikeOdds oddsAfter(const Melee &melee, const Party &party, const StrikeOdds &unhurt,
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

std::vector<Section> sectionsOf(const Melee &melee, const QString &attackers)
{
    const Strike attack = strikeOf(melee, melee.attack);
    const Strike reply = strikeOf(melee, melee.reply);
    const StrikeOdds attackAlone = oddsOf(attack, melee.attack.target);
    const StrikeOdds replyAlone = oddsOf(reply, melee.reply.target);
    StrikeOdds attackOdds{{}, {}};
    StrikeOdds replyOdds{{}, {}};
    for (const auto &[course, chance] : melee.opening.courses()) {
        const bool both = course.attack && course.reply;
        StrikeOdds attacked = course.attack ? attackAlone : StrikeOdds();
        StrikeOdds replied = course.reply ? replyAlone : StrikeOdds();
        if (both && course.first == First::Defender)
            attacked = oddsAfter(melee, melee.attack, attackAlone, replyAlone, melee.reply.target);
        if (both && course.first == First::Attacker)
            replied = oddsAfter(melee, melee.reply, replyAlone, attackAlone, melee.attack.target);
        mixIn(attackOdds, attacked, chance);
        mixIn(replyOdds, replied, chance);
    }
    const QString defender = melee.attack.target.name;
    std::vector<Section> sections = {
        sectionFor(Tr::tr("%1 → %2").arg(attackers, defender), attack, attackOdds, melee.attack.target)};
    if (melee.opening.reply)
        sections.push_back(sectionFor(Tr::tr("Reply: %1 → %2").arg(defender, melee.reply.target.name), reply,
                                      replyOdds, melee.reply.target));
    return sections;
}

void noteFoe(Edit &edit, UnitId id, UnitId foe)
{
    edit.update(id, [&](Unit &unit) {
        UnitIds &foes = unit.act(edit.battle().round()).foes;
        if (std::ranges::count(foes, foe) == 0)
            foes.push_back(foe);
    });
}

void resolve(Edit &edit, const Melee &melee, const QString &attackers, const Library &library)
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
    edit.log({"melee", {{"unit", attackers}, {"target", defender.name}, {"order", melee.order}}}, everyone);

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

Terms aspectTerms(const Rulings &rulings, Aspect aspect, Edge edge, const Unit &defender)
{
    if (aspect == Aspect::AsTheyStand && edge != Edge::Front)
        aspect = edge == Edge::Rear ? Aspect::Rear : Aspect::Flank;
    Terms terms;
    add(terms, {"rear"}, aspect == Aspect::Rear ? -rulings.number("rear") : 0);
    add(terms, {"no-shield"}, aspect >= Aspect::Flank && defender.creature.shield ? -1 : 0);
    return terms;
}

void chooseOpening(Form &form, Melee &melee, const Battle &battle)
{
    const Unit &attacker = melee.attack.members.front().unit;
    const Unit &defender = melee.attack.target;
    const bool joined = areJoined(battle, attacker, defender);
    FirstStrike first =
        melee.rulings.isOn("dice_first") ? FirstStrike() : whoStrikesFirst(attacker, defender, joined);
    const First proposed = first.first;
    form.option("first", Tr::tr("First to strike"), first.first,
                {{"attacker", attacker.name},
                 {"defender", defender.name},
                 {"together", Tr::tr("Both at once")},
                 {"dice", Tr::tr("Dice decide")}});
    if (!melee.opening.reply)
        first = {First::Attacker, {"first-alone"}};
    else if (first.first == First::Together || first.first == First::ByDice)
        first.reason = {first.first == First::Together ? "first-together" : "first-dice"};
    else if (first.first != proposed)
        first.reason = {"first-chosen",
                        {{"unit", (first.first == First::Attacker ? attacker : defender).name}}};
    melee.opening.first = first.first;
    melee.order = first.reason;

    melee.opening.surprise = melee.rulings.isOn("surprise") && !joined ? Surprise::ByDice : Surprise::None;
    form.option("surprise", Tr::tr("Surprised"), melee.opening.surprise,
                {{"none", Tr::tr("Neither")},
                 {"defender", defender.name},
                 {"attacker", attacker.name},
                 {"dice", Tr::tr("Dice decide")}});
}

void chooseReply(Form &form, Melee &melee, const Battle &battle, const Units &attackers)
{
    const Unit &defender = melee.attack.target;
    Units facing = attackers;
    std::ranges::stable_partition(
        facing, [&](const Unit *unit) { return contactWith(*unit, defender).edge == Edge::Front; });
    const Unit *target = facing.front();
    if (attackers.size() > 1)
        target = chooseUnit(form, "reply_to", Tr::tr("Reply strikes"), battle, defender, facing);
    if (std::ranges::count(attackers, target) == 0)
        target = facing.front();
    Party::Member member{defender, Frontage().take(battle, defender, contactWith(*target, defender))};
    form.integer("reply_figures", Tr::tr("Figures in the reply"), member.figures, 0, limits::figures);
    int bonus = 0;
    form.integer("reply_modifier", Tr::tr("Reply’s bonus to hit"), bonus, -limits::modifier,
                 limits::modifier);
    add(member.terms, {"modifier"}, -bonus);
    melee.reply = {{member}, *target};
}

void chooseTerms(Form &form, Melee &melee)
{
    Aspect aspect = Aspect::AsTheyStand;
    form.option("aspect", Tr::tr("Attack on the"), aspect,
                {{"auto", Tr::tr("Side they stand at")},
                 {"front", Tr::tr("Front")},
                 {"flank", Tr::tr("Flank")},
                 {"rear", Tr::tr("Rear")}});
    const Terms shared = chooseModifiers(form, melee.rulings, melee.options);
    form.flag("merge", Tr::tr("Merge each routine into one attack"), melee.options.mergeRoutine);
    const Unit &defender = melee.attack.target;
    for (Party::Member &member : melee.attack.members) {
        member.terms = aspectTerms(melee.rulings, aspect, contactWith(member.unit, defender).edge, defender);
        add(member.terms, {"charge"}, melee.charge ? -melee.rulings.number("charge") : 0);
        member.terms.insert(member.terms.end(), shared.begin(), shared.end());
    }
}

/// Empty if it may strike back. It may do so once a round, however many attack it.
QString noReplyReason(const Battle &battle, const Unit &defender)
{
    if (const Condition *condition = defender.helplessFrom())
        return Tr::tr("%1: %2.").arg(defender.name, condition->name);
    const bool fought = defender.activityIn(battle.round()).struck;
    return fought ? Tr::tr("%1: already fought this round.").arg(defender.name) : QString();
}

QStringList warningsFor(const Melee &melee, const Battle &battle, const Units &attackers)
{
    QStringList warnings;
    for (const Unit *unit : attackers) {
        if (!inReach(*unit, melee.attack.target))
            warnings << Tr::tr("%1: more than 1″ from the target.").arg(unit->name);
        if (unit->activityIn(battle.round()).struck)
            warnings << Tr::tr("%1: already fought this round.").arg(unit->name);
        if (melee.charge && unit->chargedInRound
            && battle.round() - *unit->chargedInRound < roundsBetweenCharges)
            warnings << Tr::tr("%1: charged in round %2, and may charge once in ten rounds.")
                            .arg(unit->name, QString::number(*unit->chargedInRound));
    }
    if (std::ranges::all_of(melee.attack.members,
                            [](const Party::Member &member) { return member.figures == 0; }))
        warnings << Tr::tr("Others have filled that edge this round, so there is no room to strike.");
    warnOfHelpless(attackers, warnings);
    return warnings;
}

} // namespace

Result<Preparation> prepareMelee(const Situation &situation, Form &form)
{
    const Battle &battle = situation.battle;
    Units attackers = actors(situation);
    const Result<const Unit *> target = chooseTarget(form, situation);
    if (!target)
        return target.error();
    const Unit *defender = *target;

    Melee melee{Rulings(battle), {{}, *defender}, {}};
    // Those who are against it already have first call on its edge.
    std::ranges::stable_partition(
        attackers, [&](const Unit *unit) { return contactLength(defender->pose, unit->pose) > Length(); });
    Frontage frontage = frontageLeft(battle, *defender, attackers);
    Sketch sketch{.targets = {{defender->id, {}}}};
    for (const Unit *unit : attackers) {
        int figures = frontage.take(battle, *unit, contactWith(*unit, *defender));
        chooseFigures(form, *unit, attackers.size(), figures);
        melee.attack.members.push_back({*unit, figures});
        sketch.arrows.push_back({unit->pose.at, defender->pose.at, {}, !inReach(*unit, *defender)});
    }
    form.flag("charge", Tr::tr("Charge"), melee.charge);

    melee.opening.reply = noReplyReason(battle, *defender).isEmpty();
    form.flag("reply", Tr::tr("Target strikes back"), melee.opening.reply);

    form.section(Tr::tr("Modifiers"));
    chooseOpening(form, melee, battle);
    chooseTerms(form, melee);
    chooseReply(form, melee, battle, attackers);

    if (const Status status = checkSize(strikeOf(melee, melee.attack)); !status)
        return status.error();
    const QString names = namesOf(attackers);
    return Preparation{
        .title = Tr::tr("%1 → %2").arg(names, defender->name),
        .verb = Tr::tr("Roll"),
        .resolve =
            [melee, names, &library = situation.library](Edit &edit) {
                resolve(edit, melee, names, library);
                return Status();
            },
        .notes = {say(melee.order)
                  + (melee.opening.reply ? QString() : u' ' + noReplyReason(battle, *defender))},
        .warnings = warningsFor(melee, battle, attackers),
        .sections = sectionsOf(melee, names),
        .sketch = sketch};
}

} // namespace sandtable::d20

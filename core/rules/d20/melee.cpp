#include "core/base/limits.h"
#include "core/base/tr.h"
#include "core/rules/d20/attack_inputs.h"
#include "core/rules/d20/engagement.h"
#include "core/rules/d20/exchange.h"
#include "core/rules/d20/phrases.h"
#include "core/rules/d20/procedures.h"
#include "core/rules/unit_input.h"

namespace sandtable::d20 {

namespace {

constexpr int roundsBetweenCharges = 10;

enum class Aspect { AsTheyStand, Front, Flank, Rear };

Terms aspectTerms(const Rulings &rulings, Aspect aspect, Edge edge, const Unit &defender)
{
    if (aspect == Aspect::AsTheyStand && edge != Edge::Front)
        aspect = edge == Edge::Rear ? Aspect::Rear : Aspect::Flank;
    Terms terms;
    add(terms, {"rear"}, aspect == Aspect::Rear ? -rulings.number("rear") : 0);
    add(terms, {"no-shield"}, aspect >= Aspect::Flank && defender.creature.shield ? -1 : 0);
    return terms;
}

void chooseOpening(Form &form, Exchange &melee, const Battle &battle)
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
    if (attacker.hidden && !defender.hidden && !joined)
        melee.opening.surprise = Surprise::Defender;
    form.option("surprise", Tr::tr("Surprised"), melee.opening.surprise,
                {{"none", Tr::tr("Neither")},
                 {"defender", defender.name},
                 {"attacker", attacker.name},
                 {"dice", Tr::tr("Dice decide")}});
}

void chooseReply(Form &form, Exchange &melee, const Battle &battle)
{
    const Unit &defender = melee.attack.target;
    Units facing;
    for (const Party::Member &member : melee.attack.members)
        facing.push_back(battle.unit(member.unit.id));
    std::ranges::stable_partition(
        facing, [&](const Unit *unit) { return contactWith(*unit, defender).edge == Edge::Front; });
    const Unit *target = facing.front();
    if (facing.size() > 1)
        target = chooseUnit(form, "reply_to", Tr::tr("Reply strikes"), battle, defender, facing);
    if (!std::ranges::contains(facing, target))
        target = facing.front();
    // All who are engaged along that edge strike back, however many counters face them.
    Contact contact{contactWith(*target, defender).edge, {}, {}};
    for (const Unit *unit : facing) {
        if (const Contact each = contactWith(*unit, defender); each.edge == contact.edge)
            contact.length += each.length;
    }
    Party::Member member{defender, Frontage().take(battle, defender, contact)};
    form.integer("reply_figures", Tr::tr("Figures in the reply"), member.figures, 0, limits::figures);
    int bonus = 0;
    form.integer("reply_modifier", Tr::tr("Reply’s bonus to hit"), bonus, -limits::modifier,
                 limits::modifier);
    // A wall between them shelters the side that holds it, not the one that storms it.
    Advantage advantage = advantageOf(battle, defender, *target);
    if (advantage.cover == u"walls" && target->level != Level::Wall)
        advantage.cover = "none";
    member.terms = termsOf(advantage, melee.rulings);
    add(member.terms, {"modifier"}, -bonus);
    melee.reply = {{member}, *target};
}

void chooseTerms(Form &form, Exchange &melee, const Battle &battle)
{
    Aspect aspect = Aspect::AsTheyStand;
    form.option("aspect", Tr::tr("Attack on the"), aspect,
                {{"auto", Tr::tr("Side they stand at")},
                 {"front", Tr::tr("Front")},
                 {"flank", Tr::tr("Flank")},
                 {"rear", Tr::tr("Rear")}});
    const Terms shared = chooseModifiers(
        form, melee.rulings, advantageOf(battle, melee.attack.members.front().unit, melee.attack.target),
        melee.options);
    form.flag("merge", Tr::tr("Merge each routine into one attack"), melee.options.mergeRoutine);
    const Unit &defender = melee.attack.target;
    for (Party::Member &member : melee.attack.members) {
        member.terms = aspectTerms(melee.rulings, aspect, contactWith(member.unit, defender).edge, defender);
        add(member.terms, {"charge"}, melee.charge ? -melee.rulings.number("charge") : 0);
        member.terms.append_range(shared);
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

/// So that rolling again and again works along a selected line.
Situation withNextToFightFirst(const Situation &situation)
{
    const Battle &battle = situation.battle;
    Units units = situation.selection;
    const auto next = std::ranges::find_if(units, [&, side = units.front()->side](const Unit *unit) {
        return unit->side == side && !unit->activityIn(battle.round()).struck
            && hasEnemyInReach(battle, *unit);
    });
    if (next != units.end())
        std::rotate(units.begin(), next, next + 1);
    return {battle, situation.library, units, situation.brief};
}

QString outOfReachReason(const Unit &attacker, const Unit &target)
{
    if (target.isFlying() && !attacker.isFlying())
        return Tr::tr("cannot reach a flying target");
    if (!inReach(attacker, target))
        return Tr::tr("more than 1″ from the target");
    return attacker.level == Level::Ground && target.level == Level::Wall
        ? Tr::tr("needs ladders to reach the top of the wall")
        : QString();
}

QStringList warningsFor(const Exchange &melee, const Battle &battle, const Units &attackers)
{
    QStringList warnings;
    for (const Unit *unit : attackers) {
        if (const QString reason = outOfReachReason(*unit, melee.attack.target); !reason.isEmpty())
            warnings << Tr::tr("%1: %2.").arg(unit->name, reason);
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
    const Result<const Unit *> target = chooseTarget(form, withNextToFightFirst(situation));
    if (!target)
        return target.error();
    const Unit *defender = *target;

    Exchange melee{Rulings(battle), {{}, *defender}, {}};
    const Units attackers = ableToReach(battle, actors(situation), *defender);
    Frontage frontage = frontageLeft(battle, *defender, attackers);
    Sketch sketch{.targets = {{defender->id, {}}}};
    for (const Unit *unit : attackers) {
        int figures = frontage.take(battle, *unit, contactWith(*unit, *defender));
        chooseFigures(form, *unit, attackers.size(), figures);
        melee.attack.members.push_back({*unit, figures});
        sketch.arrows.push_back({unit->pose.at, defender->pose.at, {}, !inReach(*unit, *defender)});
    }
    // The largest body leads: its weapons decide who is first, and it takes the reply.
    std::ranges::stable_sort(melee.attack.members, std::greater(), &Party::Member::figures);
    form.flag("charge", Tr::tr("Charge"), melee.charge);

    melee.opening.reply = noReplyReason(battle, *defender).isEmpty();
    form.flag("reply", Tr::tr("Target strikes back"), melee.opening.reply);

    form.section(Tr::tr("Modifiers"));
    chooseOpening(form, melee, battle);
    chooseTerms(form, melee, battle);
    chooseReply(form, melee, battle);

    const Strike blows = strikeOf(melee, melee.attack);
    if (const Status status = checkSize(blows); !status)
        return status.error();
    const QString names = namesOf(attackers);
    Preparation preparation{
        .title = Tr::tr("%1 → %2").arg(names, defender->name),
        .verb = Tr::tr("Roll"),
        .notes = situation.brief
            ? QStringList()
            : QStringList{say(melee.order)
                          + (melee.opening.reply ? QString() : u' ' + noReplyReason(battle, *defender))},
        .warnings = warningsFor(melee, battle, attackers),
        .sections = situation.brief ? std::vector<Section>() : sectionsOf(melee, names),
        .sketch = std::move(sketch),
        .worth = std::min(meanDamage(blows), defender->left()).units()};
    if (!situation.brief && std::ranges::any_of(attackers, &Unit::hidden))
        preparation.notes << Tr::tr("The attacker stays hidden from the players until you press H.");
    preparation.resolve = [melee = std::move(melee), names, &library = situation.library](Edit &edit) {
        resolve(edit, melee, names, library);
        return Status();
    };
    return preparation;
}

} // namespace sandtable::d20

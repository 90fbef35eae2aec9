#include "core/base/text.h"
#include "core/base/tr.h"
#include "core/model/disclosure.h"
#include "core/model/reserves.h"
#include "core/rules/army_tactics/army.h"
#include "core/rules/army_tactics/mix.h"
#include "core/rules/army_tactics/procedures.h"
#include "core/rules/d20/aftermath.h"
#include "core/rules/rounds.h"

#include <array>

namespace sandtable::tactics {

namespace {

/// How an army comes by its tactic.
struct Pick
{
    std::optional<Tactic> tactic = {};
    std::vector<int> mix = {}; ///< If the computer plays it.
    bool remembered = false; ///< The DM has asked for that, and will want it next time too.
};

using Picks = std::array<Pick, 2>;

double lossTo(const Armies &armies, std::size_t victim, Tactic ofVictim, Tactic ofFoe)
{
    const Power &power = armies.at(victim).power;
    return std::min(power.left, damageDealt(armies.at(1 - victim).power, ofFoe, power, ofVictim));
}

Payoffs payoffsFor(const Armies &armies, std::size_t army)
{
    Payoffs payoffs(fightingTactics);
    for (int own = 0; own < fightingTactics; ++own) {
        for (int enemy = 0; enemy < fightingTactics; ++enemy)
            payoffs[static_cast<std::size_t>(own)].push_back(
                lossTo(armies, 1 - army, Tactic{enemy}, Tactic{own})
                - lossTo(armies, army, Tactic{own}, Tactic{enemy}));
    }
    return payoffs;
}

/// A stance keeps the computer to some of the tactics.
std::vector<int> mixFor(const Armies &armies, std::size_t army, std::optional<Stance> stance)
{
    using enum Tactic;
    const Payoffs all = payoffsFor(armies, army);
    if (!stance)
        return inPercent(bestMix(all));
    const std::array<std::vector<Tactic>, 4> allowed = {
        {{Attack, Assault, Encircle, CounterAttack, Barrage, Divide},
         {Defend, Trap, CounterAttack, Barrage},
         {Trap, Barrage, Encircle},
         {Flee}}};
    const std::vector<Tactic> &tactics = allowed.at(static_cast<std::size_t>(*stance));
    Payoffs some;
    for (const Tactic tactic : tactics)
        some.push_back(all.at(static_cast<std::size_t>(tactic)));
    std::vector<int> mix(fightingTactics);
    for (auto tactic = tactics.begin(); const int percent : inPercent(bestMix(some)))
        mix.at(static_cast<std::size_t>(*tactic++)) = percent;
    return mix;
}

Pick choosePick(Form &form, const Armies &armies, std::size_t index, const Situation &situation)
{
    const Army &army = armies.at(index);
    bool byComputer = situation.battle.progress().traits.has("computer" + referenceTo(army.side).toLatin1());
    form.flag(roleKey(index) + "_computer", Tr::tr("The computer plays %1").arg(army.name), byComputer);
    if (const std::optional<Stance> stance = situation.stanceOf(army.side); byComputer || stance)
        return {.mix = mixFor(armies, index, stance), .remembered = byComputer};

    Choices choices = choicesOf(tacticWords());
    Pick pick;
    Field &field =
        form.parsed(roleKey(index) + "_tactic", Tr::tr("Tactic of %1").arg(army.name), pick.tactic, {},
                    [&](const QString &typed) -> Result<std::optional<Tactic>> {
                        const Result<int> number = parseInteger(typed);
                        if (number && *number >= 1 && *number <= std::ssize(choices))
                            return std::optional(Tactic{*number - 1});
                        Form named(Inputs{{"tactic", typed}});
                        Tactic tactic{};
                        named.option("tactic", Tr::tr("Tactic"), tactic, choices);
                        return named.status() ? Result(std::optional(tactic)) : named.status().error();
                    });
    field.kind = Field::Kind::Secret;
    field.choices = choices;
    return pick;
}

/// For a player who has yet to pick.
QStringList keysIn(const Form &form)
{
    const auto open = std::ranges::find_if(
        form.fields(), [](const Field &field) { return field.kind == Field::Kind::Secret && !field.given; });
    if (open == form.fields().end())
        return {};
    QStringList keys;
    for (const Choice &choice : open->choices)
        keys << QString("%1\u00a0%2").arg((keys.size() + 1) % 10).arg(choice.label);
    return {keys.join(" · ")};
}

Section matrixOf(const Armies &armies)
{
    Section section{Tr::tr("Hit dice that %1 deals, over those it takes").arg(armies[0].name)};
    section.summary = Tr::tr("Rows: %1. Columns: %2").arg(armies[0].name, armies[1].name);
    const Payoffs payoffs = payoffsFor(armies, 0);
    double most = 1e-9;
    for (const std::vector<double> &row : payoffs)
        most = std::max({most, std::ranges::max(row), -std::ranges::min(row)});
    for (int own = 0; own < fightingTactics; ++own) {
        section.matrix.rows << nameOf(Tactic{own}).left(4);
        for (int enemy = 0; enemy < fightingTactics; ++enemy) {
            const QString dealt = numberText(lossTo(armies, 1, Tactic{enemy}, Tactic{own}), 0);
            const QString taken = numberText(lossTo(armies, 0, Tactic{own}, Tactic{enemy}), 0);
            const bool ends = escapes(Tactic{own}, Tactic{enemy}) || escapes(Tactic{enemy}, Tactic{own});
            const QString pairing = Tr::tr("%1 against %2").arg(nameOf(Tactic{own}), nameOf(Tactic{enemy}));
            section.matrix.cells.push_back(
                {ends ? Tr::tr("gone") : dealt + u'\n' + taken,
                 ends ? Tr::tr("%1: an escape ends the battle.").arg(pairing)
                      : Tr::tr("%1: %2 loses %3 HD, and %4 loses %5 HD.")
                            .arg(pairing, armies[1].name, dealt, armies[0].name, taken),
                 payoffs[static_cast<std::size_t>(own)][static_cast<std::size_t>(enemy)] / most});
        }
    }
    section.matrix.columns = section.matrix.rows;
    return section;
}

Section sectionOf(const std::vector<int> &mix, const Army &army)
{
    Section section{Tr::tr("The computer’s mix for %1").arg(army.name)};
    for (std::size_t i = 0; i < mix.size(); ++i) {
        if (mix[i] > 0)
            section.chances.push_back({tacticWords()[i].key, nameOf(static_cast<Tactic>(i)), mix[i] / 100.0});
    }
    return section;
}

std::vector<Section> sectionsOf(const Armies &armies, const Picks &picks, const Battle &battle)
{
    std::vector<Section> sections;
    for (std::size_t army = 0; army < armies.size(); ++army) {
        if (!picks.at(army).mix.empty())
            sections.push_back(sectionOf(picks.at(army).mix, armies.at(army)));
    }
    sections.push_back(matrixOf(armies));
    if (picks[0].mix.empty() || picks[1].mix.empty()) {
        Section &keys = sections.emplace_back(Section{Tr::tr("The keys")});
        for (int i = 0; i <= fightingTactics; ++i)
            keys.lines.push_back({QString("%1  %2").arg((i + 1) % 10).arg(nameOf(Tactic{i})),
                                  describe(Tactic{i}), true, true});
    }
    for (std::size_t army = 0; army < armies.size(); ++army)
        sections.push_back(workingOf(armies, army, battle));
    if (const Civilians civilians = civiliansOf(armies); civilians.hurt > 0)
        sections.push_back({Tr::tr("Civilians"),
                            {{Tr::tr("Hurt"), QString::number(civilians.hurt)},
                             {Tr::tr("Of those, dead"), QString::number(civilians.dead)}}});
    return sections;
}

Tactic tacticOf(Edit &edit, const Pick &pick, const Army &army)
{
    if (pick.tactic)
        return *pick.tactic;
    int roll = edit.dice().total(oneDie(100), Tr::tr("the tactic of %1").arg(army.name));
    std::size_t tactic = 0;
    for (; tactic + 1 < pick.mix.size() && roll > pick.mix[tactic]; ++tactic)
        roll -= pick.mix[tactic];
    return static_cast<Tactic>(tactic);
}

void settle(Edit &edit, const Armies &armies, const std::array<Tactic, 2> &tactics)
{
    const Battle &battle = edit.battle();
    for (std::size_t i = 0; i < armies.size(); ++i) {
        const bool yields = tactics.at(i) == Tactic::Surrender && tactics.at(1 - i) != Tactic::Surrender;
        const Units units = battle.onTable(armies.at(i).units);
        if (units.empty() || (!yields && !escapes(tactics.at(i), tactics.at(1 - i))))
            continue;
        const Phrase phrase{yields ? "surrenders" : "escapes", {{"side", armies.at(i).name}}};
        edit.announce(phrase, idsOf(units));
        edit.tell({{phrase.key, {{"side", knownName(battle, armies.at(i).side)}}}});
        for (const Unit *unit : units)
            edit.update(unit->id,
                        [&](Unit &gone) { gone.departure = yields ? Departure::Captured : Departure::Fled; });
        // Those who never came on get away.
        for (const UnitId id : reservesOf(battle, armies.at(i).side))
            edit.update(id, [](Unit &gone) { gone.departure = Departure::Fled; });
    }
    const bool truce = tactics[0] == Tactic::Surrender && tactics[1] == Tactic::Surrender;
    const SideId victor = d20::lastSideStanding(battle);
    if (truce || victor
        || std::ranges::all_of(battle.units(), [](const auto &entry) { return entry.second->isGone(); }))
        endBattle(edit, truce ? SideId() : victor, d20::survivorsOf);
}

Status resolveExchange(Edit &edit, const Armies &armies, const Picks &picks)
{
    for (std::size_t i = 0; i < armies.size(); ++i) {
        if (!picks.at(i).tactic && picks.at(i).mix.empty())
            return Error{Tr::tr("%1 has yet to pick a tactic.").arg(armies.at(i).name),
                         roleKey(i) + "_tactic"};
    }
    beginExchange(edit, armies);
    const std::array tactics = {tacticOf(edit, picks[0], armies[0]), tacticOf(edit, picks[1], armies[1])};
    const auto named = [&](std::size_t i) {
        return Phrase{QString("tactic-") + wordFor(tacticWords(), tactics.at(i)).key};
    };
    const Phrase revealed{"revealed",
                          {{"attacker", armies[0].name},
                           {"first", named(0)},
                           {"defender", armies[1].name},
                           {"second", named(1)}}};
    edit.announce(revealed);
    edit.tell({toldOf(revealed, armies, edit.battle())});

    Progress progress = edit.battle().progress();
    std::array<double, 2> dealt{};
    for (std::size_t i = 0; i < armies.size(); ++i) {
        const Power &power = armies.at(i).power;
        const Tactic own = tactics.at(i);
        dealt.at(i) = damageDealt(power, own, armies.at(1 - i).power, tactics.at(1 - i));
        progress.traits.mark("computer" + referenceTo(armies.at(i).side).toLatin1(), picks.at(i).remembered);
        const bool massacre = own == Tactic::Assault && tactics.at(1 - i) == Tactic::Surrender;
        edit.log(
            {massacre ? "massacre" : "deals",
             {{"side", armies.at(i).name},
              {"kill", own == Tactic::Barrage || power.missilesOnly ? power.missiles : power.kill},
              {"situation",
               situationText(armies.at(i).places, i == 0, edit.battle().setup().rulings.has("multiply"))},
              {"tactic", fractionText(multiplier(own, tactics.at(1 - i)))},
              {"dealt", dealt.at(i)}}});
    }
    edit.put(std::move(progress));
    if (dealt[0] + dealt[1] > 0)
        dealDamage(edit, armies, dealt);
    else
        edit.announce({"no-blood"});
    // A surrender that is accepted hurts nobody.
    if (dealt[0] + dealt[1] > 0 || !std::ranges::contains(tactics, Tactic::Surrender))
        hurtCivilians(edit, civiliansOf(armies));
    settle(edit, armies, tactics);
    return {};
}

} // namespace

Result<Preparation> prepareExchange(const Situation &situation, Form &form)
{
    const Battle &battle = situation.battle;
    Result<Armies> armies = chooseSides(form, battle);
    if (!armies)
        return armies.error();
    for (const Army &army : *armies) {
        if (army.units.empty())
            return Error{Tr::tr("%1 has nobody on the field.").arg(army.name)};
    }
    chooseSituations(form, *armies, battle);
    const Picks picks = {choosePick(form, *armies, 0, situation), choosePick(form, *armies, 1, situation)};
    return Preparation{
        .title = Tr::tr("%1 against %2").arg((*armies)[0].name, (*armies)[1].name),
        .verb = Tr::tr("Reveal the tactics"),
        .resolve = [both = *armies, picks](Edit &edit) { return resolveExchange(edit, both, picks); },
        .rolls = !picks[0].mix.empty() || !picks[1].mix.empty(),
        .notes = situation.brief ? QStringList() : keysIn(form),
        .warnings = warningsOfReopening(battle),
        .sections = situation.brief ? std::vector<Section>() : sectionsOf(*armies, picks, battle)};
}

} // namespace sandtable::tactics

#include "core/base/tr.h"
#include "core/rules/book_of_war/ground.h"
#include "core/rules/book_of_war/procedures.h"
#include "core/rules/book_of_war/strength.h"
#include "core/rules/conditions.h"
#include "core/rules/rounds.h"

namespace sandtable::war {

namespace {

void setWeather(Edit &edit, std::optional<Weather> chosen)
{
    const int roll = chosen ? 0 : edit.dice().total(oneDie(6), Tr::tr("the weather"));
    const QString key = wordFor(weathers(), chosen.value_or(weatherFor(roll))).key;
    Progress progress = edit.battle().progress();
    progress.traits.set("weather", key);
    edit.put(std::move(progress));
    edit.announce({"weather-" + key});
    edit.tell({{"weather-" + key}, chosen ? std::vector<int>() : std::vector{roll}});
}

/// The first side's turn begins afresh.
void rollForFirstTurn(Edit &edit)
{
    const std::vector<SideId> order = rollOrder(edit, sidesOf(edit.battle()));
    tellWhoIsFirst(edit, order);
    Progress progress = edit.battle().progress();
    progress.initiative = order;
    progress.phase = phaseKey("move", order.front());
    edit.put(std::move(progress));
}

struct Spending
{
    std::int64_t points = 0;
    bool estimated = false;
};

Spending spendingOf(const Battle &battle, SideId side)
{
    Spending spending;
    for (const auto &[id, unit] : battle.units()) {
        const Cost cost = unit->side == side ? costOf(battle.scale(), *unit) : Cost();
        spending = {spending.points + cost.points, spending.estimated || cost.estimated};
    }
    return spending;
}

} // namespace

void warnOfTurn(const Battle &battle, const Unit &unit, QStringList &warnings)
{
    if (const Side *side = battle.side(sideToPlay(battle)); side && side->id != unit.side)
        warnings << Tr::tr("It is the turn of %1, and defenders do not strike back.").arg(side->name);
}

QString spendingText(const Battle &battle, SideId side)
{
    const Spending spending = spendingOf(battle, side);
    const QString points = (spending.estimated ? "≈" : "") + QString::number(spending.points);
    const int budget = battle.setup().rulings.count("budget");
    if (budget == 0)
        return Tr::tr("%1 pts").arg(points);
    return (spending.points > budget ? Tr::tr("%1 pts, over %2") : Tr::tr("%1 of %2 pts"))
        .arg(points, QString::number(budget));
}

Result<Preparation> prepareNextRound(const Situation &situation, Form & /*form*/)
{
    const Battle &battle = situation.battle;
    const bool opening = battle.round() == 0;
    Preparation preparation{
        .title = Tr::tr("Round %1").arg(battle.round() + 1),
        .verb = Tr::tr("Begin round %1").arg(battle.round() + 1),
        .rolls = opening,
        .notes = {opening ? Tr::tr("A d6 for each side decides who plays first, and one more the weather.")
                          : Tr::tr("Each side in turn moves, attacks, and sees who routs.")},
        .warnings = warningsOfReopening(battle),
        .sections = situation.brief ? std::vector<Section>() : figuresBySide(battle)};
    const int budget = opening ? battle.setup().rulings.count("budget") : 0;
    for (const auto &[id, side] : battle.sides()) {
        if (budget > 0 && spendingOf(battle, id).points > budget)
            preparation.warnings << Tr::tr("%1: %2.").arg(side->name, spendingText(battle, id));
    }
    preparation.resolve = [opening](Edit &edit) {
        const std::vector<SideId> order = turnOrder(edit.battle());
        beginRound(edit, phaseKey("move", order.front()), order);
        for (const Unit *unit : edit.battle().onTable())
            expireConditions(edit, *unit);
        if (opening)
            rollForFirstTurn(edit);
        if (!edit.battle().progress().traits.has("weather"))
            setWeather(edit, std::nullopt);
        return Status();
    };
    return preparation;
}

Result<Preparation> prepareInitiative(const Situation & /*situation*/, Form & /*form*/)
{
    return Preparation{.title = Tr::tr("Initiative"),
                       .verb = Tr::tr("Roll"),
                       .resolve =
                           [](Edit &edit) {
                               rollForFirstTurn(edit);
                               return Status();
                           },
                       .notes = {Tr::tr("A d6 for each side. The order holds for the rest of the battle.")}};
}

Result<Preparation> prepareWeather(const Situation & /*situation*/, Form &form)
{
    Choices choices = choicesOf(weathers());
    std::size_t chosen = choices.size();
    choices.push_back({"dice", Tr::tr("Dice decide")});
    form.option("weather", Tr::tr("Weather"), chosen, choices);
    const std::optional<Weather> weather =
        chosen < weathers().size() ? std::optional(static_cast<Weather>(chosen)) : std::nullopt;
    Preparation preparation{.title = Tr::tr("Weather"),
                            .verb = weather ? Tr::tr("Apply") : Tr::tr("Roll"),
                            .resolve =
                                [weather](Edit &edit) {
                                    setWeather(edit, weather);
                                    return Status();
                                },
                            .rolls = !weather,
                            .notes = {Tr::tr("Orcs and goblins flinch in the sun. Rain slows everyone, and "
                                             "spoils shooting, pikes and horse.")}};
    if (weather)
        return preparation;
    Section &odds = preparation.sections.emplace_back(Section{Tr::tr("A d6")});
    for (const Word &word : weathers())
        odds.chances.push_back({word.key, Tr::tr(word.label)});
    for (int face = 1; face <= 6; ++face)
        odds.chances.at(static_cast<std::size_t>(weatherFor(face))).value += 1.0 / 6;
    return preparation;
}

} // namespace sandtable::war

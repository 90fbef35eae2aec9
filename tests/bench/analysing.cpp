#include "tests/bench/analysing.h"

#include "core/analysis/forecast.h"
#include "core/analysis/rating/rating.h"
#include "core/storage/campaign_file.h"
#include "tests/bench/frames.h"
#include "tests/support/armies.h"

namespace sandtable::bench {

namespace {

void timeOdds(const char *rules, const char *procedure, const QString &troops, int heads, QTextStream &out)
{
    Setup setup = test::setupFor(rules);
    setup.width = setup.depth = inches(1000);
    test::Skirmish fight(setup);
    const Inputs wide = {{"files", "1000"}};
    const bool blocks = setup.rulebook == u"book-of-war";
    const UnitId theirs =
        fight.add(troops, heads, test::Skirmish::red, test::poseAt(500, 100, 180), blocks ? wide : Inputs());
    const UnitId ours =
        fight.add(troops, heads, test::Skirmish::blue, test::poseAt(500, 600), blocks ? wide : Inputs());
    std::ignore = fight.move({ours}, 500,
                             100 + (procedure == QString("melee") ? fight[ours].block.size().height() : 6));
    Result<Preparation> odds = Error();
    const double time = millisecondsFor([&] { odds = fight.prepare(procedure, {ours, theirs}); });
    out << QString::asprintf("%-14s %-9s %7d heads %8.2f %s\n", rules, procedure, fight[ours].count, time,
                             odds ? "" : qPrintable(odds.error().message));
}

void timeRatings(int fights, QTextStream &out)
{
    std::vector<Creature> creatures = test::library().creatures;
    std::erase_if(creatures, [](const Creature &creature) { return creature.hitDice.sides != 6; });
    std::vector<rating::Rating> ratings;
    const double alone =
        millisecondsFor([&] { ratings = rating::rateAll(creatures, {.fights = fights}, neverStops, 1); });
    const double both =
        millisecondsFor([&] { ratings = rating::rateAll(creatures, {.fights = fights}, neverStops, 2); });
    out << QString::asprintf("%3zu ratings at %-14d %8s %8.0f %8.0f %6.2fx\n", ratings.size(), fights, "",
                             alone, both, alone / both);
}

void timeForecast(const QString &name, const Battle &battle, int runs, QTextStream &out)
{
    QElapsedTimer clock;
    qint64 first = -1;
    const double alone =
        millisecondsFor([&] { std::ignore = forecast(battle, test::library(), {runs, 1, 1}); });
    clock.start();
    const double both = millisecondsFor([&] {
        std::ignore = forecast(battle, test::library(), {runs, 1, 2}, neverStops,
                               [&](const Forecast &) { first = first < 0 ? clock.elapsed() : first; });
    });
    out << QString::asprintf("%4d of %-21s %8lld %8.0f %8.0f %6.2fx\n", runs, qPrintable(name), first, alone,
                             both, alone / both)
        << Qt::flush;
}

} // namespace

void timeAnalysing(QTextStream &out)
{
    out << "\nOdds, in ms\n";
    timeOdds("book-of-war", "melee", "Pikemen", 10'000, out);
    timeOdds("book-of-war", "missiles", "Longbowmen", 10'000, out);
    timeOdds("hearts-of-tin", "shoot", "Line infantry", 16 * 38, out);
    timeOdds("army-tactics", "exchange", "Longbowmen", 2000, out);
    out << "\nAnalysis, in ms                  First One core      Two\n";
    timeRatings(100, out);
    timeRatings(1000, out);
    timeForecast("40 counters", test::mirroredBattle("d20", 20)->battle(), 1000, out);
    timeForecast("40 among terrain", test::mirroredBattle("d20", 20, 1)->battle(), 1000, out);
    for (const Rulebook *rulebook : allRulebooks())
        timeForecast(rulebook->id(),
                     loadCampaign(":/examples/" + rulebook->id() + ".json")->history().battle(), 200, out);
}

} // namespace sandtable::bench

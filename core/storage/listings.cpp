#include "core/storage/listings.h"

#include "core/base/tr.h"
#include "core/rules/rulebook.h"
#include "core/storage/campaign_json.h"
#include "core/view/losses.h"

#include <QLocale>

namespace sandtable {

namespace {

/// With a point, and never three decimals, which some would read as thousands.
QString exactText(double value)
{
    const QString text = QString::number(value, 'f', QLocale::FloatingPointShortest);
    return text.section(u'.', 1).size() == 3 ? text + u'0' : text;
}

QStringList rosterRow(const Battle &battle, const Unit &unit)
{
    const Creature &creature = unit.creature;
    QStringList statistics = {creature.hitDice.text(),
                              creature.thac0 ? QString::number(*creature.thac0) : QString(),
                              exactText(creature.move.units()), creature.damageText()};
    // A party of heroes has no rank and file to describe.
    if (unit.count == 0)
        statistics.fill({});
    Unit rest = offTheTable(unit);
    rest.portrait = {};
    return QStringList{unit.name, battle.side(unit.side)->name, QString::number(unit.count),
                       QString::number(creature.armourClass)}
    + statistics
        + QStringList{exactText(unit.pose.at.x.units()),
                      exactText(unit.pose.at.y.units()),
                      exactText(unit.pose.facing.units()),
                      unit.hidden ? "yes" : "no",
                      unit.notes,
                      QString::fromUtf8(unitsToJson({&rest}))};
}

std::vector<QStringList> rosterRows(const Battle &battle)
{
    // The importer knows these headings in English only.
    std::vector<QStringList> rows = {{"Name", "Side", "Count", "Descending AC", "HD", "THAC0", "Move (in)",
                                      "Damage", "X", "Y", "Facing", "Hidden", "Notes", "Sandtable details"}};
    for (const auto &[id, unit] : battle.units())
        rows.push_back(rosterRow(battle, *unit));
    return rows;
}

std::vector<QStringList> logRows(const History &history)
{
    std::vector<QStringList> rows = {{Tr::tr("Step"), Tr::tr("Round"), Tr::tr("Event")}};
    for (std::size_t i = 0; i < history.done(); ++i) {
        const Step &step = history.steps()[i];
        for (const Event &event : step.events)
            rows.push_back({QString::number(i + 1), QString::number(step.round),
                            say(event.phrase, history.rulebook().phrasebook())});
    }
    return rows;
}

} // namespace

Choices listingChoices()
{
    return {{"roster", Tr::tr("Roster")}, {"losses", Tr::tr("Losses")}, {"log", Tr::tr("Log")}};
}

std::vector<QStringList> rowsOf(Listing listing, const History &history)
{
    if (listing == Listing::Losses)
        return lossRows(lossesIn(history.battle(), history.rulebook(), Audience::Dm));
    return listing == Listing::Roster ? rosterRows(history.battle()) : logRows(history);
}

} // namespace sandtable

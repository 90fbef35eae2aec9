#include "core/history/campaign.h"

#include "core/base/tr.h"

#include <QDate>
#include <QRandomGenerator>

namespace sandtable {

Campaign::Campaign(History only)
    : ledger(std::make_shared<const Ledger>(Ledger{{{{1}, {1}, {1}}}}))
    , current{1}
    , lastSerial(1)
{
    histories.emplace(current, std::move(only));
}

std::vector<const History *> Campaign::battles() const
{
    std::vector<const History *> listed;
    listed.reserve(ledger->chapters.size());
    for (const Chapter &each : ledger->chapters)
        listed.push_back(&histories.at(each.id));
    return listed;
}

Campaign::State Campaign::state() const
{
    State now{ledger, {}};
    for (const Chapter &each : ledger->chapters)
        now.battles[each.id] = histories.at(each.id).state();
    return now;
}

QString today()
{
    return QDate::currentDate().toString(Qt::ISODate);
}

Result<History> newBattle(const Setup &setup, const Action &opening)
{
    const Result<const Rulebook *> rulebook = findRulebook(setup.rulebook);
    if (!rulebook)
        return rulebook.error();
    History draft(**rulebook, Battle(setup, {.dice = {QRandomGenerator::global()->generate64()}}));
    const Result<Change> made = draft.apply([&](Edit &edit) {
        const Status status = opening ? opening(edit) : Status();
        if (edit.battle().sides().empty())
            edit.put(makeSide(Tr::tr("Blue"), 0));
        if (edit.battle().sides().size() == 1)
            edit.put(makeSide(Tr::tr("Red"), 1));
        return status;
    });
    if (!made)
        return made.error();
    return History(**rulebook, draft.battle());
}

Result<Campaign> newCampaign(const Setup &setup, const Action &opening)
{
    Result<History> battle = newBattle(setup, opening);
    if (!battle)
        return battle.error();
    Campaign campaign(std::move(*battle));
    campaign.ledger = std::make_shared<const Ledger>(
        Ledger{{{campaign.current, campaign.current, campaign.current, today()}}});
    return campaign;
}

} // namespace sandtable

#include "core/history/campaign.h"

#include "core/base/tr.h"

#include <QRandomGenerator>

namespace sandtable {

Result<Campaign> newCampaign(const Setup &setup, const Action &opening)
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
    return Campaign{{History(**rulebook, draft.battle())}};
}

} // namespace sandtable

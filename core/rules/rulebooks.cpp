#include "core/base/tr.h"
#include "core/rules/army_tactics/army_tactics.h"
#include "core/rules/book_of_war/book_of_war.h"
#include "core/rules/d20/d20_rulebook.h"
#include "core/rules/hearts_of_tin/hearts_of_tin.h"
#include "core/rules/rulebook.h"

namespace sandtable {

std::span<const Rulebook *const> allRulebooks()
{
    static const d20::D20Rulebook d20Rulebook;
    static const war::BookOfWar bookOfWar;
    static const tin::HeartsOfTin heartsOfTin;
    static const tactics::ArmyTactics armyTactics;
    static const std::array<const Rulebook *, 4> all = {&d20Rulebook, &bookOfWar, &heartsOfTin, &armyTactics};
    return all;
}

Choices rulebookChoices()
{
    Choices choices;
    for (const Rulebook *rulebook : allRulebooks())
        choices.push_back({rulebook->id(), rulebook->name()});
    return choices;
}

Result<const Rulebook *> findRulebook(const QString &id)
{
    const auto found = std::ranges::find(allRulebooks(), id, &Rulebook::id);
    if (found != allRulebooks().end())
        return *found;
    QStringList known;
    for (const Rulebook *rulebook : allRulebooks())
        known << rulebook->id();
    return Error{Tr::tr("There is no rulebook “%1”. This version has: %2.").arg(id, known.join(", "))};
}

const Rulebook &rulesOf(const Battle &battle)
{
    return **findRulebook(battle.setup().rulebook);
}

} // namespace sandtable

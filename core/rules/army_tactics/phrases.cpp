#include "core/rules/army_tactics/phrases.h"

#include "core/base/tr.h"
#include "core/rules/d20/phrases.h"

namespace sandtable::tactics {

const Phrasebook &phrases()
{
    static const Phrasebook book = [] {
        Phrasebook own = {
            {"tactic-attack", QT_TRANSLATE_NOOP("Sandtable", "Attack")},
            {"tactic-assault", QT_TRANSLATE_NOOP("Sandtable", "Assault")},
            {"tactic-defend", QT_TRANSLATE_NOOP("Sandtable", "Defend")},
            {"tactic-flee", QT_TRANSLATE_NOOP("Sandtable", "Flee")},
            {"tactic-trap", QT_TRANSLATE_NOOP("Sandtable", "Trap")},
            {"tactic-encircle", QT_TRANSLATE_NOOP("Sandtable", "Encircle")},
            {"tactic-counter-attack", QT_TRANSLATE_NOOP("Sandtable", "Counter-attack")},
            {"tactic-barrage", QT_TRANSLATE_NOOP("Sandtable", "Barrage")},
            {"tactic-divide", QT_TRANSLATE_NOOP("Sandtable", "Divide and conquer")},
            {"tactic-surrender", QT_TRANSLATE_NOOP("Sandtable", "Surrender")},
            {"revealed", QT_TRANSLATE_NOOP("Sandtable", "{attacker}: {first}. {defender}: {second}.")},
            {"deals",
             QT_TRANSLATE_NOOP(
                 "Sandtable",
                 "{side}: kill value {kill}, situation {situation}, tactic {tactic}: {dealt} HD dealt.")},
            {"massacre", QT_TRANSLATE_NOOP("Sandtable", "{side} gives no quarter.")},
            {"army-loses", QT_TRANSLATE_NOOP("Sandtable", "{side}: {lost} HD lost, which is {percent}%.")},
            {"army-destroyed", QT_TRANSLATE_NOOP("Sandtable", "{side}: wiped out.")},
            {"told-army-hurt", QT_TRANSLATE_NOOP("Sandtable", "{side}: losses taken.")},
            {"no-blood", QT_TRANSLATE_NOOP("Sandtable", "The armies do not come to blows.")},
            {"surrenders", QT_TRANSLATE_NOOP("Sandtable", "{side} surrenders, and is captured.")},
            {"escapes", QT_TRANSLATE_NOOP("Sandtable", "{side} escapes.")},
            {"raid", QT_TRANSLATE_NOOP("Sandtable", "{attacker} raids {defender}.")},
            {"civilians",
             QT_TRANSLATE_NOOP("Sandtable",
                               "Civilians: {hurt} hurt, {dead} of them dead. In all, {all} and {all_dead}.")},
            {"told-civilians", QT_TRANSLATE_NOOP("Sandtable", "Civilians are caught in the fighting.")},
        };
        own.merge(Phrasebook(d20::phrases()));
        return own;
    }();
    return book;
}

QString say(const Phrase &phrase)
{
    return sandtable::say(phrase, phrases());
}

} // namespace sandtable::tactics

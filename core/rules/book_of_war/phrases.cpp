#include "core/rules/book_of_war/phrases.h"

#include "core/base/tr.h"

namespace sandtable::war {

const Phrasebook &phrases()
{
    static const Phrasebook book = [] {
        Phrasebook own = {
            {"phase-attack", QT_TRANSLATE_NOOP("Sandtable", "Attack")},
            {"steady", QT_TRANSLATE_NOOP("Sandtable", "Usual need")},
            {"health", QT_TRANSLATE_NOOP("Sandtable", "Health")},
            {"left-to-lost", QT_TRANSLATE_NOOP("Sandtable", "Figures left for each lost")},
            {"lawful", QT_TRANSLATE_NOOP("Sandtable", "Lawful")},
            {"chaotic", QT_TRANSLATE_NOOP("Sandtable", "Chaotic")},
            {"sun", QT_TRANSLATE_NOOP("Sandtable", "Sun")},
            {"rain", QT_TRANSLATE_NOOP("Sandtable", "Rain")},
            {"morale-bonus", QT_TRANSLATE_NOOP("Sandtable", "Morale bonus")},
            {"shot-bonus", QT_TRANSLATE_NOOP("Sandtable", "Good shots")},
            {"armour", QT_TRANSLATE_NOOP("Sandtable", "Armour")},
            {"third-of-health", QT_TRANSLATE_NOOP("Sandtable", "A third of its health")},
            {"long-range", QT_TRANSLATE_NOOP("Sandtable", "Beyond half range")},
            {"melee", QT_TRANSLATE_NOOP("Sandtable", "Melee: {unit} against {target}.")},
            {"shooting", QT_TRANSLATE_NOOP("Sandtable", "Missiles: {unit} at {target}.")},
            {"pikes-first", QT_TRANSLATE_NOOP("Sandtable", "{unit}: the pikes strike first.")},
            {"dice-thrown",
             QT_TRANSLATE_NOOP("Sandtable", "{unit} → {target}: {dice} needing {need} ({terms}): {hits}.")},
            {"hero-strikes", QT_TRANSLATE_NOOP("Sandtable", "{unit} → {target}: {hits}, with no roll.")},
            {"bloodied", QT_TRANSLATE_NOOP("Sandtable", "{unit}: hurt, but no figure falls.")},
            {"heroes-left", QT_TRANSLATE_NOOP("Sandtable", "{unit}: only its heroes are left.")},
            {"stands",
             QT_TRANSLATE_NOOP("Sandtable", "{unit}: morale holds. Rolled {roll}, needed {need} ({terms}).")},
            {"routs",
             QT_TRANSLATE_NOOP("Sandtable", "{unit}: routed. Rolled {roll}, needed {need} ({terms}).")},
            {"weather-sun", QT_TRANSLATE_NOOP("Sandtable", "The sun shines.")},
            {"weather-cloud", QT_TRANSLATE_NOOP("Sandtable", "The sky is cloudy.")},
            {"weather-rain", QT_TRANSLATE_NOOP("Sandtable", "It is raining.")},
        };
        own.merge(commonPhrases());
        return own;
    }();
    return book;
}

QString say(const Phrase &phrase)
{
    return sandtable::say(phrase, phrases());
}

} // namespace sandtable::war

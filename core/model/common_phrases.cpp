#include "core/model/phrase.h"

namespace sandtable {

Phrasebook commonPhrases()
{
    return {
        {"feet", QT_TRANSLATE_NOOP("Sandtable", "{count} ft")},
        {"yards", QT_TRANSLATE_NOOP("Sandtable", "{count} yd")},
        {"miles", QT_TRANSLATE_NOOP("Sandtable", "{count} mi")},
        {"metres", QT_TRANSLATE_NOOP("Sandtable", "{count} m")},
        {"kilometres", QT_TRANSLATE_NOOP("Sandtable", "{count} km")},
        {"measure", QT_TRANSLATE_NOOP("Sandtable", "{inches}″ ({ground})")},
        {"scale", QT_TRANSLATE_NOOP("Sandtable", "1″ = {ground}, round {seconds} s, figures 1:{ratio}")},
        {"placed", QT_TRANSLATE_N_NOOP("Sandtable", "{unit}: %n counter(s) placed.")},
        {"removed", QT_TRANSLATE_N_NOOP("Sandtable", "{unit}: %n counter(s) removed.")},
        {"edited", QT_TRANSLATE_NOOP("Sandtable", "{unit}: edited.")},
        {"armed", QT_TRANSLATE_NOOP("Sandtable", "{unit}: armed with {weapon}.")},
        {"brought-back", QT_TRANSLATE_NOOP("Sandtable", "{unit}: brought back at full strength.")},
        {"moved", QT_TRANSLATE_NOOP("Sandtable", "{unit}: moved {distance}.")},
        {"moved-too-far",
         QT_TRANSLATE_NOOP("Sandtable", "{unit}: moved {distance}, which is {excess} too far.")},
        {"moved-through",
         QT_TRANSLATE_NOOP("Sandtable", "{unit}: moved {distance}, though the way is barred ({terrain}).")},
        {"terrain-drawn", QT_TRANSLATE_NOOP("Sandtable", "{terrain}: drawn.")},
        {"terrain-edited", QT_TRANSLATE_NOOP("Sandtable", "{terrain}: changed.")},
        {"terrain-removed", QT_TRANSLATE_NOOP("Sandtable", "{terrain}: removed.")},
        {"terrain-generated", QT_TRANSLATE_NOOP("Sandtable", "Battlefield generated from seed {seed}.")},
        {"met", QT_TRANSLATE_NOOP("Sandtable", "{unit}: moved {distance}, into contact with {enemy}.")},
        {"turned", QT_TRANSLATE_NOOP("Sandtable", "{unit}: turned {degrees}°.")},
        {"split", QT_TRANSLATE_N_NOOP("Sandtable", "{unit}: %n figure(s) split off.")},
        {"merged", QT_TRANSLATE_NOOP("Sandtable", "{unit}: merged into one counter of {count}.")},
        {"spread", QT_TRANSLATE_N_NOOP("Sandtable", "%n crowded counter(s) split and spread out.")},
        {"formed-line", QT_TRANSLATE_NOOP("Sandtable", "{unit}: formed line.")},
        {"formed-column", QT_TRANSLATE_NOOP("Sandtable", "{unit}: formed column.")},
        {"formed-block", QT_TRANSLATE_NOOP("Sandtable", "{unit}: formed a block.")},
        {"grouped", QT_TRANSLATE_NOOP("Sandtable", "{unit}: grouped as a formation.")},
        {"ungrouped", QT_TRANSLATE_NOOP("Sandtable", "{unit}: left formation.")},
        {"side-added", QT_TRANSLATE_NOOP("Sandtable", "{side} joins the battle.")},
        {"side-edited", QT_TRANSLATE_NOOP("Sandtable", "{side}: edited.")},
        {"side-removed", QT_TRANSLATE_NOOP("Sandtable", "{side} leaves the battle.")},
        {"table-changed", QT_TRANSLATE_NOOP("Sandtable", "Battle settings changed.")},
        {"rulings-changed", QT_TRANSLATE_NOOP("Sandtable", "House rules changed.")},
        {"rescaled", QT_TRANSLATE_NOOP("Sandtable", "Scale changed to {scale}.")},
        {"template-saved", QT_TRANSLATE_NOOP("Sandtable", "Template {spell} saved.")},
        {"template-deleted", QT_TRANSLATE_NOOP("Sandtable", "Template {spell} deleted.")},
        {"area-moved", QT_TRANSLATE_NOOP("Sandtable", "{spell}: moved.")},
        {"area-ended", QT_TRANSLATE_NOOP("Sandtable", "{spell}: ended.")},
        {"phase", QT_TRANSLATE_NOOP("Sandtable", "Phase: {phase}.")},
        {"rerolled", QT_TRANSLATE_NOOP("Sandtable", "The DM calls for a re-roll.")},
        {"tallied", QT_TRANSLATE_NOOP("Sandtable", "Dice tallies changed.")},
        {"reopened", QT_TRANSLATE_NOOP("Sandtable", "The battle goes on.")},
    };
}

} // namespace sandtable

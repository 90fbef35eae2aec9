#include "core/rules/hearts_of_tin/phrases.h"

#include "core/base/tr.h"

namespace sandtable::tin {

const Phrasebook &phrases()
{
    static const Phrasebook book = [] {
        Phrasebook own = {
            {"phase-orders", QT_TRANSLATE_NOOP("Sandtable", "Orders")},
            {"phase-shoot", QT_TRANSLATE_NOOP("Sandtable", "Shoot")},
            {"phase-pursuit", QT_TRANSLATE_NOOP("Sandtable", "Pursuit")},
            {"phase-leaders", QT_TRANSLATE_NOOP("Sandtable", "Leaders")},
            {"goes-first", QT_TRANSLATE_NOOP("Sandtable", "First to move: {side}.")},
            {"ordered", QT_TRANSLATE_NOOP("Sandtable", "{unit}: ordered to {order}.")},
            {"order-stand", QT_TRANSLATE_NOOP("Sandtable", "stand")},
            {"order-move", QT_TRANSLATE_NOOP("Sandtable", "move")},
            {"order-road", QT_TRANSLATE_NOOP("Sandtable", "march by road")},
            {"order-rally", QT_TRANSLATE_NOOP("Sandtable", "rally")},
            {"order-line", QT_TRANSLATE_NOOP("Sandtable", "deploy")},
            {"order-column", QT_TRANSLATE_NOOP("Sandtable", "form column")},
            {"order-square", QT_TRANSLATE_NOOP("Sandtable", "form square")},
            {"order-skirmish", QT_TRANSLATE_NOOP("Sandtable", "skirmish")},
            {"order-limbered", QT_TRANSLATE_NOOP("Sandtable", "limber")},
            {"order-dismounted", QT_TRANSLATE_NOOP("Sandtable", "dismount")},
            {"next-to-enemy", QT_TRANSLATE_NOOP("Sandtable", "Starting next to the enemy")},
            {"changing-formation", QT_TRANSLATE_NOOP("Sandtable", "Changing formation")},
            {"command-stands", QT_TRANSLATE_NOOP("Sandtable", "{unit}: out of command, {roll}: no move.")},
            {"command-slow", QT_TRANSLATE_NOOP("Sandtable", "{unit}: out of command, {roll}: a die fewer.")},
            {"command-obeys",
             QT_TRANSLATE_NOOP("Sandtable", "{unit}: out of command, {roll}: the order is obeyed.")},
            {"stands-fast", QT_TRANSLATE_NOOP("Sandtable", "{unit}: does not move.")},
            {"may-move", QT_TRANSLATE_N_NOOP("Sandtable", "{unit}: may move %n hex(es) ({terms}).")},
            {"told-may-move", QT_TRANSLATE_N_NOOP("Sandtable", "{unit}: may move %n hex(es).")},
            {"marched", QT_TRANSLATE_N_NOOP("Sandtable", "{unit}: moved %n hex(es), at a cost of {cost}.")},
            {"stayed", QT_TRANSLATE_NOOP("Sandtable", "{unit}: stays in its hex.")},
            {"rallies-on", QT_TRANSLATE_NOOP("Sandtable", "Comes back on")},
            {"elite", QT_TRANSLATE_NOOP("Sandtable", "Elite")},
            {"militia", QT_TRANSLATE_NOOP("Sandtable", "Militia")},
            {"rallied",
             QT_TRANSLATE_NOOP("Sandtable",
                               "{unit}: {back} of {casualties} rallied, needing {need} ({terms}).")},
            {"long-range", QT_TRANSLATE_NOOP("Sandtable", "Over half range")},
            {"cover", QT_TRANSLATE_NOOP("Sandtable", "Against cover")},
            {"at-cavalry", QT_TRANSLATE_NOOP("Sandtable", "At cavalry")},
            {"at-skirmishers", QT_TRANSLATE_NOOP("Sandtable", "At skirmishers")},
            {"charging", QT_TRANSLATE_NOOP("Sandtable", "Charging")},
            {"against-square", QT_TRANSLATE_NOOP("Sandtable", "Against a square")},
            {"uphill", QT_TRANSLATE_NOOP("Sandtable", "Uphill")},
            {"to-flank", QT_TRANSLATE_NOOP("Sandtable", "To its flank or rear")},
            {"blow", QT_TRANSLATE_NOOP("Sandtable", "{unit} → {target}: rolled {rolls}: {hits}.")},
            {"modified-blow",
             QT_TRANSLATE_NOOP("Sandtable", "{unit} → {target}: rolled {rolls} ({terms}): {hits}.")},
            {"melee", QT_TRANSLATE_NOOP("Sandtable", "Melee: {unit}.")},
            {"runs", QT_TRANSLATE_N_NOOP("Sandtable", "{unit}: runs %n hex(es).")},
            {"leader-hit", QT_TRANSLATE_NOOP("Sandtable", "{unit}: {roll} for risk, and is hit.")},
            {"leader-safe", QT_TRANSLATE_NOOP("Sandtable", "{unit}: {roll} for risk, and is safe.")},
            {"succeeded", QT_TRANSLATE_NOOP("Sandtable", "{unit}: a successor takes over.")},
            {"caught",
             QT_TRANSLATE_NOOP("Sandtable", "{unit}: pursues with a roll of {roll}, and catches {target}.")},
            {"outrun",
             QT_TRANSLATE_NOOP("Sandtable",
                               "{unit}: pursues with a roll of {roll}, but does not catch {target}.")},
            {"told-pursues", QT_TRANSLATE_NOOP("Sandtable", "{unit}: in pursuit!")},
            {"holds-ground", QT_TRANSLATE_NOOP("Sandtable", "{unit}: holds its ground.")},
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

} // namespace sandtable::tin

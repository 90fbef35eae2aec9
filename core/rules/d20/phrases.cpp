#include "core/rules/d20/phrases.h"

namespace sandtable::d20 {

const Phrasebook &phrases()
{
    static const Phrasebook book = [] {
        Phrasebook own = {
            {"hit-dice", QT_TRANSLATE_NOOP("Sandtable", "{amount} HD")},
            {"hit-points", QT_TRANSLATE_NOOP("Sandtable", "{amount} hp")},
            {"phase-shoot", QT_TRANSLATE_NOOP("Sandtable", "Missiles")},
            {"thac0", QT_TRANSLATE_NOOP("Sandtable", "THAC0")},
            {"armour-of", QT_TRANSLATE_NOOP("Sandtable", "Armour (AC {ac})")},
            // Saved logs have this one too.
            {"armour", QT_TRANSLATE_NOOP("Sandtable", "Armour class")},
            {"charge", QT_TRANSLATE_NOOP("Sandtable", "Charge")},
            {"rear", QT_TRANSLATE_NOOP("Sandtable", "From the rear")},
            {"no-shield", QT_TRANSLATE_NOOP("Sandtable", "No shield")},
            {"medium-range", QT_TRANSLATE_NOOP("Sandtable", "Medium range")},
            {"long-range", QT_TRANSLATE_NOOP("Sandtable", "Long range")},
            {"woods", QT_TRANSLATE_NOOP("Sandtable", "Cover of woods")},
            {"walls", QT_TRANSLATE_NOOP("Sandtable", "Behind walls")},
            {"high-ground", QT_TRANSLATE_NOOP("Sandtable", "Higher ground")},
            {"weapon-armour", QT_TRANSLATE_NOOP("Sandtable", "Weapon against armour")},
            {"base-save", QT_TRANSLATE_NOOP("Sandtable", "Saving throw")},
            {"base-morale", QT_TRANSLATE_NOOP("Sandtable", "Morale")},
            {"melee", QT_TRANSLATE_NOOP("Sandtable", "Melee: {unit} against {target}. {order}")},
            {"first-reach", QT_TRANSLATE_NOOP("Sandtable", "Closing: {unit} first, with the longer weapon.")},
            {"first-defender",
             QT_TRANSLATE_NOOP("Sandtable", "Closing with equal reach: {unit} first, as the defender.")},
            {"first-speed", QT_TRANSLATE_NOOP("Sandtable", "Joined: {unit} first, with the quicker weapon.")},
            {"first-dice", QT_TRANSLATE_NOOP("Sandtable", "Dice decide who strikes first.")},
            {"first-chosen", QT_TRANSLATE_NOOP("Sandtable", "{unit} first, by the DM’s word.")},
            {"first-together", QT_TRANSLATE_NOOP("Sandtable", "Both strike at once.")},
            {"first-alone", QT_TRANSLATE_NOOP("Sandtable", "No reply.")},
            {"first-surprise", QT_TRANSLATE_NOOP("Sandtable", "{unit}: surprised, with no blow to strike.")},
            {"first-rolled", QT_TRANSLATE_NOOP("Sandtable", "First strike: {unit}, by {high} to {low}.")},
            {"surprise-rolled", QT_TRANSLATE_NOOP("Sandtable", "{unit}: {roll} for surprise.")},
            {"missiles", QT_TRANSLATE_NOOP("Sandtable", "Missiles: {unit} at {target}, {distance} away.")},
            {"volley",
             QT_TRANSLATE_NOOP(
                 "Sandtable",
                 "{unit} → {target}, {weapon}: {attacks} needing {need} ({terms}), {roll}: {hits}.")},
            {"attacks", QT_TRANSLATE_N_NOOP("Sandtable", "%n attack(s)")},

            {"rolled", QT_TRANSLATE_NOOP("Sandtable", "rolled {rolls}")},
            {"rolled-each", QT_TRANSLATE_NOOP("Sandtable", "a die each")},
            {"no-roll", QT_TRANSLATE_NOOP("Sandtable", "no roll")},
            {"damage-rolled", QT_TRANSLATE_NOOP("Sandtable", "{dice} rolled for damage: {roll}.")},
            {"damage-averaged", QT_TRANSLATE_NOOP("Sandtable", "Too many dice: average damage is used.")},
            {"overwhelmed", QT_TRANSLATE_NOOP("Sandtable", "{unit}: {damage} of damage, destroyed.")},
            {"damaged", QT_TRANSLATE_NOOP("Sandtable", "{unit}: {damage} lost, {state}.")},
            {"healed", QT_TRANSLATE_NOOP("Sandtable", "{unit}: {damage} regained, {state}.")},
            {"regenerated", QT_TRANSLATE_NOOP("Sandtable", "{unit}: {damage} regenerated, {state}.")},
            {"halved",
             QT_TRANSLATE_N_NOOP("Sandtable",
                                 "{left} of {total} left: turned over to half strength, %n figure(s)")},
            {"restored",
             QT_TRANSLATE_NOOP("Sandtable", "{left} of {total} left: turned back to full strength")},
            {"destroyed", QT_TRANSLATE_NOOP("Sandtable", "destroyed")},
            {"standing", QT_TRANSLATE_NOOP("Sandtable", "{left} of {total} left")},
            {"morale-held",
             QT_TRANSLATE_NOOP("Sandtable", "{unit}: morale holds, {roll} against {score} ({terms}).")},
            {"morale-failed",
             QT_TRANSLATE_NOOP("Sandtable", "{unit}: morale fails, {roll} against {score} ({terms}).")},
            {"rallied", QT_TRANSLATE_NOOP("Sandtable", "{unit}: rallied, {roll} against {score} ({terms}).")},
            {"saved",
             QT_TRANSLATE_NOOP("Sandtable",
                               "{unit}: {saved} of {figures} saved, needing {need} ({terms}), {roll}.")},
            {"cast", QT_TRANSLATE_NOOP("Sandtable", "{unit}: {spell}, {size}.")},
            {"laid", QT_TRANSLATE_NOOP("Sandtable", "{spell}, {size}.")},
            {"across", QT_TRANSLATE_NOOP("Sandtable", "{size} across")},
            {"long-by-wide", QT_TRANSLATE_NOOP("Sandtable", "{size} by {width}")},
            {"target-is", QT_TRANSLATE_NOOP("Sandtable", "Target: {name}")},
            {"delayed", QT_TRANSLATE_NOOP("Sandtable", "{spell} will strike in round {round}.")},
            {"area-strikes", QT_TRANSLATE_NOOP("Sandtable", "{spell} strikes.")},
            {"area-struck", QT_TRANSLATE_NOOP("Sandtable", "{unit}: {struck} of {figures} struck.")},
            {"area-empty", QT_TRANSLATE_NOOP("Sandtable", "Nobody is struck.")},
            {"area-too-few",
             QT_TRANSLATE_NOOP("Sandtable",
                               "{unit}: too few are affected for the counter to be {condition}.")},
            {"battered",
             QT_TRANSLATE_NOOP(
                 "Sandtable",
                 "{unit} → {terrain}: {roll} on {dice}, {left} of {total} structure points left.")},
            {"breached",
             QT_TRANSLATE_NOOP("Sandtable", "{unit} → {terrain}: {roll} on {dice}. It is breached!")},

            {"told-strike-need",
             QT_TRANSLATE_NOOP("Sandtable", "{unit} → {target}: {hits}, needing {need}.")},
            {"told-halved", QT_TRANSLATE_NOOP("Sandtable", "{unit}: down to half strength.")},
            {"told-damaged-halved",
             QT_TRANSLATE_NOOP("Sandtable", "{unit}: {damage} lost, down to half strength.")},
            {"told-saved", QT_TRANSLATE_NOOP("Sandtable", "{unit}: {saved} of {figures} saved.")},
            {"told-cast", QT_TRANSLATE_NOOP("Sandtable", "{unit}: {spell}!")},
            {"told-spell", QT_TRANSLATE_NOOP("Sandtable", "{spell}!")},
            {"told-battered", QT_TRANSLATE_NOOP("Sandtable", "{unit}: battering, but it holds.")},
            {"told-breached", QT_TRANSLATE_NOOP("Sandtable", "{unit}: a breach!")},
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

} // namespace sandtable::d20

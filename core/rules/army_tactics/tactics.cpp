#include "core/rules/army_tactics/tactics.h"

#include "core/base/text.h"
#include "core/base/tr.h"

#include <array>

namespace sandtable::tactics {

Words tacticWords()
{
    static constexpr auto words =
        std::to_array<Word>({{"attack", QT_TRANSLATE_NOOP("Sandtable", "Attack")},
                             {"assault", QT_TRANSLATE_NOOP("Sandtable", "Assault")},
                             {"defend", QT_TRANSLATE_NOOP("Sandtable", "Defend")},
                             {"flee", QT_TRANSLATE_NOOP("Sandtable", "Flee")},
                             {"trap", QT_TRANSLATE_NOOP("Sandtable", "Trap")},
                             {"encircle", QT_TRANSLATE_NOOP("Sandtable", "Encircle")},
                             {"counter-attack", QT_TRANSLATE_NOOP("Sandtable", "Counter-attack")},
                             {"barrage", QT_TRANSLATE_NOOP("Sandtable", "Barrage")},
                             {"divide", QT_TRANSLATE_NOOP("Sandtable", "Divide and conquer")},
                             {"surrender", QT_TRANSLATE_NOOP("Sandtable", "Surrender")}});
    return words;
}

QString nameOf(Tactic tactic)
{
    return Tr::tr(wordFor(tacticWords(), tactic).label);
}

QString describe(Tactic tactic)
{
    static constexpr std::array descriptions = {
        QT_TRANSLATE_NOOP("Sandtable", "Press forward in good order"),
        QT_TRANSLATE_NOOP("Sandtable", "Charge, whatever it costs"),
        QT_TRANSLATE_NOOP("Sandtable", "Hold the ground behind shields"),
        QT_TRANSLATE_NOOP("Sandtable", "Get away from the field"),
        QT_TRANSLATE_NOOP("Sandtable", "Draw them into an ambush"),
        QT_TRANSLATE_NOOP("Sandtable", "Close round a foe who stands still"),
        QT_TRANSLATE_NOOP("Sandtable", "Let them come, then hit back"),
        QT_TRANSLATE_NOOP("Sandtable", "Only shoot, and hope not to be reached"),
        QT_TRANSLATE_NOOP("Sandtable", "Split their centre, then each half"),
        QT_TRANSLATE_NOOP("Sandtable", "Lay down arms")};
    return Tr::tr(descriptions.at(static_cast<std::size_t>(tactic)));
}

double multiplier(Tactic own, Tactic enemy)
{
    // In quarters. A row is one's own tactic, and a column the enemy's.
    // clang-format off
    static constexpr std::array<std::array<int, fightingTactics>, fightingTactics> quarters = {{
        { 4, 4, 2,  2, 4,  8, 2, 4,  4},
        { 8, 8, 4,  4, 4, 12, 4, 8,  4},
        {12, 8, 0,  0, 0,  8, 0, 0,  4},
        { 0, 0, 0,  0, 2,  2, 0, 0,  0},
        {12, 8, 0, 12, 0,  4, 0, 0,  2},
        { 2, 2, 8, 12, 8,  4, 4, 2,  2},
        {16, 2, 0,  0, 0,  4, 4, 0, 12},
        { 8, 8, 1,  0, 0,  4, 1, 1,  4},
        { 8, 4, 8,  0, 2, 12, 2, 8,  4},
    }};
    // clang-format on
    if (own == Tactic::Surrender || enemy == Tactic::Surrender)
        return own == Tactic::Surrender && enemy == Tactic::Assault ? 1.0 / 8 : 0;
    return quarters.at(static_cast<std::size_t>(own)).at(static_cast<std::size_t>(enemy)) / 4.0;
}

bool escapes(Tactic own, Tactic enemy)
{
    return own == Tactic::Flee && (enemy == Tactic::Defend || enemy == Tactic::Flee);
}

QString fractionText(double value)
{
    for (int parts = 1; parts <= 144; ++parts) {
        if (const double count = value * parts; std::abs(count - std::round(count)) < 1e-9)
            return numberText(count, 0) + (parts > 1 ? u'/' + QString::number(parts) : QString());
    }
    return numberText(value, 4);
}

double damageDealt(const Power &own, Tactic ownTactic, const Power &enemy, Tactic enemyTactic)
{
    if (ownTactic == Tactic::Assault && enemyTactic == Tactic::Surrender)
        return enemy.left;
    return own.value(ownTactic == Tactic::Barrage) * multiplier(ownTactic, enemyTactic);
}

} // namespace sandtable::tactics

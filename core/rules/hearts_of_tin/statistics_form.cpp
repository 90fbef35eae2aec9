#include "core/base/limits.h"
#include "core/base/tr.h"
#include "core/rules/hearts_of_tin/procedures.h"

namespace sandtable::tin {

void editTroops(Form &form, Unit &unit, const Scale &scale)
{
    Creature &creature = unit.creature;
    form.section({});
    if (Arm arm = armOf(creature); form.option("arm", Tr::tr("Arm"), arm, choicesOf(arms())).given)
        creature.traits.set("arm", wordFor(arms(), arm).key);
    const Troops troops(scale, unit);
    QString brigade = unit.traits.word("brigade");
    Field &field = form.text("brigade", Tr::tr("Brigade"), brigade);
    field.hint = Tr::tr("Any name that it shares with its brigadier");
    field.kind = troops.arm == Arm::General ? Field::Kind::Hidden : field.kind;
    unit.traits.set("brigade", brigade);

    // A roster may fill these columns for a leader too.
    const auto forTroops = [&](Field &each) -> bool {
        each.kind = troops.isLeader() ? Field::Kind::Hidden : each.kind;
        return each.given && !troops.isLeader();
    };
    if (int figures = troops.full;
        forTroops(form.integer("stands", Tr::tr("Figures"), figures, 1, mostInAHex)))
        unit.count = std::clamp((figures * scale.figureRatio) - static_cast<int>(unit.leaders.size()), 1,
                                limits::figures);
    if (Firearm firearm = troops.firearm;
        forTroops(form.option("firearm", Tr::tr("Shoots with"), firearm, choicesOf(firearms()))))
        creature.traits.set("firearm", wordFor(firearms(), firearm).key);
    if (Quality quality = troops.quality;
        forTroops(form.option("quality", Tr::tr("Quality"), quality, choicesOf(qualities()))))
        creature.traits.set("quality", wordFor(qualities(), quality).key);

    Choices open;
    for (Troops formed = troops; const Formation formation : formationsOf(troops.arm)) {
        formed.formation = formation;
        open.push_back({wordFor(formations(), formation).key, formationText(formed)});
    }
    if (QString key = wordFor(formations(), troops.formation).key;
        forTroops(form.choice("formation", Tr::tr("Formation"), key, open)))
        unit.traits.set("formation", key);
}

} // namespace sandtable::tin

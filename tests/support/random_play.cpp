#include "tests/support/random_play.h"

#include "core/history/battle_actions.h"
#include "core/history/counter_actions.h"
#include "core/history/crowding.h"
#include "core/history/fog_actions.h"
#include "core/history/formations.h"
#include "core/history/snapping.h"
#include "core/history/terrain_actions.h"
#include "core/history/unit_actions.h"
#include "core/model/reserves.h"
#include "core/rules/aiming.h"

namespace sandtable::test {

namespace {

class Chooser
{
public:
    Chooser(const Skirmish &skirmish, QRandomGenerator &random)
        : m_skirmish(skirmish)
        , m_battle(skirmish.battle())
        , m_random(random)
    {}

    Action action();

private:
    template <class List>
    auto pick(const List &list)
    {
        return *std::next(std::begin(list), m_random.bounded(static_cast<int>(std::size(list))));
    }

    Position place()
    {
        return positionAt({m_battle.setup().width.units() * (0.3 + m_random.bounded(0.4)),
                           m_battle.setup().depth.units() * (0.3 + m_random.bounded(0.4))});
    }
    Angle angle() { return degrees(15) * m_random.bounded(24); }
    Units units();
    Inputs inputsFor(const std::function<void(Form &)> &describe);
    Action procedure(const Units &selection);
    Action onUnits(const Units &selection);
    Action onBattle();
    Action onSecrets(const Units &selection);

    const Skirmish &m_skirmish;
    const Battle &m_battle;
    QRandomGenerator &m_random;
};

Units Chooser::units()
{
    const Units all = m_battle.onTable();
    Units chosen = m_battle.stackOf(*pick(all));
    for (int more = m_random.bounded(3); more > 0; --more) {
        if (const Unit *unit = pick(all); !std::ranges::contains(chosen, unit))
            chosen.push_back(unit);
    }
    return chosen;
}

/// Fills in a few of a form's fields, from what the form itself says that they take.
Inputs Chooser::inputsFor(const std::function<void(Form &)> &describe)
{
    Form form;
    describe(form);
    Inputs inputs;
    for (int count = form.fields().empty() ? 0 : m_random.bounded(4); count > 0; --count) {
        const Field field = pick(form.fields());
        if (!field.choices.empty())
            inputs[field.key] = pick(field.choices).value;
        else if (field.kind == Field::Kind::Flag || field.kind == Field::Kind::Button)
            inputs[field.key] = field.value == u"yes" ? "no" : "yes";
        else
            inputs[field.key] = QString::number(m_random.bounded(1, 12));
    }
    return inputs;
}

Action Chooser::procedure(const Units &selection)
{
    const Situation situation{m_battle, library(), selection};
    const std::vector<const Procedure *> open = m_skirmish.rules().proceduresFor(situation);
    const Procedure *chosen = m_random.bounded(3) == 0 ? open.front() : pick(open);
    Inputs inputs = inputsFor([&](Form &form) { std::ignore = chosen->prepare(situation, form); });
    if (chosen->role == Procedure::Role::Template)
        inputs["spell"] = pick(library().spells).name;
    Form form(inputs);
    const Result<Preparation> preparation = chosen->prepare(situation, form);
    return preparation ? preparation->resolve : onBattle();
}

Action Chooser::onUnits(const Units &selection)
{
    const UnitIds ids = idsOf(selection);
    const Unit &first = *selection.front();
    const Rulebook &rules = m_skirmish.rules();
    auto describe = [&, copy = first](Form &form) mutable {
        rules.editUnit(form, copy, {m_battle, library()});
    };
    switch (m_random.bounded(11)) {
    case 0:
        return moveUnits(snapped({ids, {first.pose.at, place(), angle()}, {place()}}, m_battle), rules);
    case 1:
        return moveUnits(snapped({{first.id}, {first.pose.at, pick(m_battle.onTable())->pose.at}}, m_battle),
                         rules);
    case 2:
        return turnUnits(ids, angle());
    case 3:
        return splitUnit(first.id, m_random.bounded(1, first.heads() + 1));
    case 4:
        return mergeUnits(idsOf(m_battle.stackOf(first)));
    case 5:
        return formUp(ids, static_cast<Arrangement>(m_random.bounded(4)));
    case 6:
        return leaveFormation(ids);
    case 7:
        return pasteUnits({first}, place());
    case 8:
        return removeUnits({first.id});
    case 9:
        return armUnit(first.id, pick(library().weapons));
    default:
        return editUnit(first.id, inputsFor(describe), rules, library());
    }
}

Action Chooser::onBattle()
{
    const Rulebook &rules = m_skirmish.rules();
    Scale scale = m_battle.scale();
    scale.ground.distance = pick(std::array{feet(20), yards(10), metres(10), yards(25)});
    switch (m_random.bounded(11)) {
    case 9:
        return generateBattlefield(static_cast<Country>(m_random.bounded(6)), m_random.bounded(99));
    case 10:
        return removeFeature(m_battle.terrain().empty() ? FeatureId() : pick(m_battle.terrain()).first);
    case 0:
        return rescale(scale, static_cast<Keep>(m_random.bounded(2)));
    case 1:
        return changeRulings(
            inputsFor([&, copy = m_battle.setup()](Form &form) mutable { rules.editRulings(form, copy); }),
            rules);
    case 2:
        return changeRulings({{"damage", pick(std::array{"dice", "average", "rolled"})},
                              {"hits", pick(std::array{"tables", "each"})}},
                             rules);
    case 3:
        return putSide(makeSide(QString::number(m_random.bounded(3)), m_battle.sides().size()));
    case 4:
        return m_battle.sides().size() > 2 ? removeSide(m_battle.sides().rbegin()->first) : reopenBattle();
    case 5:
        if (const Units units = m_battle.onTable(); !units.empty())
            return holdInReserve({pick(units)->id}, m_battle.round() + m_random.bounded(3));
        return reopenBattle();
    case 6:
        return spreadCrowded(rules);
    case 7:
        return m_battle.areas().empty() ? changeTable({{"snap", "yes"}})
                                        : removeArea(pick(m_battle.areas()).first);
    default:
        return enterPhase(pick(rules.phases(m_battle)));
    }
}

Action Chooser::onSecrets(const Units &selection)
{
    const Position at = place();
    Feature wall =
        makeFeature(pick(std::array{Terrain::Wall, Terrain::Gate, Terrain::Breach, Terrain::Mark}));
    wall.points = {at, place()};
    wall.secret = m_random.bounded(2) == 0;
    switch (m_random.bounded(7)) {
    case 0:
        return toggleHidden(idsOf(selection));
    case 1:
        return setLevel(idsOf(selection), static_cast<Level>(m_random.bounded(3)));
    case 2:
        return setDisclosure(idsOf(selection), static_cast<Disclosure>(m_random.bounded(4)));
    case 3:
        return paintFog({at.point(), place().point()}, inches(4), static_cast<Fogging>(m_random.bounded(2)));
    case 4:
        return revealWhatIsSeen(selection.front()->side, inches(3));
    case 5:
        return setPortrait(idsOf(selection), makePicture(QByteArray::number(m_random.bounded(3)), "png"));
    default:
        return putFeature(wall);
    }
}

Action Chooser::action()
{
    const int kind = m_random.bounded(24);
    if (kind < 3 || m_battle.onTable().size() < 4) {
        const Creature creature = pick(library().creatures);
        return placeCreatures(creature, rulesOf(m_battle).usualCount(creature, m_battle.scale()),
                              pick(m_battle.sides()).first, {place(), angle()});
    }
    if (kind < 10)
        return onUnits(units());
    if (kind < 18)
        return procedure(kind == 17 ? Units() : units());
    return kind < 20 ? onBattle() : onSecrets(units());
}

} // namespace

Action randomAction(const Skirmish &skirmish, QRandomGenerator &random)
{
    return Chooser(skirmish, random).action();
}

} // namespace sandtable::test

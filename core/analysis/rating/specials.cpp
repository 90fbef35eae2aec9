#include "core/analysis/rating/arena.h"

namespace sandtable::rating {

namespace {

void saveOrFall(QuickDice &dice, Combatant &target, Save save, int bonus = 0)
{
    if (!target.saves(dice, save, bonus))
        target.hitPoints = 0;
}

void saveForHalf(QuickDice &dice, Combatant &target, Save save, int damage)
{
    target.hitPoints -= target.saves(dice, save) ? damage / 2 : damage;
}

void blastMind(QuickDice &dice, Combatant &target)
{
    const int intelligence = rollAbility(dice);
    if (dice.die(20) + intelligence >= 20)
        return;
    if (intelligence == 13 || intelligence == 14)
        target.confused = true;
    else if (intelligence == 15 || intelligence == 16)
        target.toHit = 2;
    else
        target.hitPoints = 0;
}

/// The hit points of those levels go with them.
void drainLevels(Combatant &target, int levels)
{
    const int left = std::max(0, target.level - std::max(levels, 0));
    const int lost = target.fullHitPoints - (target.fullHitPoints * left / std::max(target.level, 1));
    target.fullHitPoints -= lost;
    target.hitPoints -= lost;
    target.level = left;
}

} // namespace

std::span<Combatant *const> Arena::someFighters(int most)
{
    m_fighters.reopen();
    const int count = std::clamp(most, 0, m_fighters.size());
    for (int i = 0; count < m_fighters.size() && i < count; ++i)
        m_fighters.swap(i, i + m_dice.below(m_fighters.size() - i));
    return std::span(m_fighters.standing).first(static_cast<std::size_t>(count));
}

void Arena::openingSpells(const Monster &kind)
{
    const auto afflict = [&](Special special, int most, const auto &effect) {
        if (kind.has(special))
            std::ranges::for_each(someFighters(most), [&](Combatant *fighter) { effect(*fighter); });
    };
    const int all = m_fighters.size();
    afflict(Special::Gaze, all, [&](Combatant &foe) { saveOrFall(m_dice, foe, Save::Stone); });
    afflict(Special::Fear, all,
            [&](Combatant &foe) { foe.hitPoints = m_dice.total({2, 6, foe.level}) < 9 ? 0 : foe.hitPoints; });
    afflict(Special::Charm, 1,
            [&](Combatant &foe) { saveOrFall(m_dice, foe, Save::Spells, -kind.figureOf(Special::Charm)); });
    afflict(Special::Confusion, 1,
            [&](Combatant &foe) { foe.confused = foe.confused || !foe.saves(m_dice, Save::Spells); });
    afflict(Special::MindBlast, 7, [&](Combatant &foe) { blastMind(m_dice, foe); });
}

void Arena::openingBlasts(const Monster &kind)
{
    if (kind.has(Special::ConeOfCold)) {
        const int damage = m_dice.total({8, 6});
        for (Combatant *foe : someFighters(7))
            saveForHalf(m_dice, *foe, Save::Spells, damage);
    }
    if (kind.has(Special::WallOfFire)) {
        for (Combatant *foe : someFighters(m_fighters.size()))
            foe->hitPoints -= m_dice.die(6);
    }
    if (const int width = kind.figureOf(Special::Whirlwind); width > 0) {
        for (Combatant *foe : someFighters(width * width))
            foe->hitPoints = foe->level == 1 ? 0 : foe->hitPoints;
    }
}

void Arena::openingMissiles(const Combatant &monster)
{
    const auto shoot = [&](Special special, int shots, const auto &effect) {
        for (int i = 0; monster.kind->has(special) && i < shots; ++i) {
            if (Combatant *foe = pickTarget(m_fighters); foe && hits(monster, *foe, 0))
                effect(*foe);
        }
    };
    shoot(Special::Hurling, monster.kind->figureOf(Special::Hurling),
          [&](Combatant &foe) { foe.hitPoints -= m_dice.total({2, 6}); });
    shoot(Special::Spikes, 6, [&](Combatant &foe) { foe.hitPoints -= m_dice.die(6); });
    shoot(Special::Strands, 6,
          [&](Combatant &foe) { foe.strength /= foe.saves(m_dice, Save::Death) ? 1 : 2; });
}

bool Arena::breathes(Combatant &monster)
{
    if (m_dice.total({2, 6}) < 7)
        return false;
    --monster.breaths;
    const Breath breath = monster.kind->breath.value_or(Breath());
    const int damage =
        breath.effect == Breath::Effect::Dice ? m_dice.total({breath.dice, 6}) : monster.fullHitPoints;
    m_fighters.reopen();
    for (Combatant *foe : someFighters(std::min(breath.mostFoes, (m_fighters.size() + 1) / 2))) {
        if (breath.effect == Breath::Effect::Death || breath.effect == Breath::Effect::Stone)
            saveOrFall(m_dice, *foe, breath.effect == Breath::Effect::Death ? Save::Death : Save::Stone);
        else
            saveForHalf(m_dice, *foe, Save::Breath, damage);
    }
    return true;
}

bool Arena::worries(Combatant &monster)
{
    const Monster &kind = *monster.kind;
    Combatant &victim = *monster.held;
    if (victim.isOut()) {
        monster.held = nullptr;
        return false;
    }
    if (kind.has(Special::Absorption) || (kind.has(Special::BrainConsumption) && m_dice.percent(40)))
        victim.hitPoints = 0;
    if (kind.has(Special::Constriction))
        victim.hitPoints -= m_dice.die(6);
    if (kind.has(Special::Constriction) && !kind.has(Special::BloodDrain))
        return false;
    victim.hitPoints -=
        m_dice.total(kind.has(Special::BloodDrain) ? oneDie(std::max(1, kind.figureOf(Special::BloodDrain)))
                                                   : kind.attacks.front());
    return true;
}

void Arena::afterHit(Combatant &monster, Combatant &target, bool last, int total)
{
    using enum Special;
    const Monster &kind = *monster.kind;
    if (last && kind.has(Poison))
        saveOrFall(m_dice, target, Save::Death, -kind.figureOf(Poison));
    for (int saves = kind.figureOf(Paralysis); saves > 0; --saves)
        saveOrFall(m_dice, target, Save::Stone);
    if (kind.has(CharmTouch))
        saveOrFall(m_dice, target, Save::Spells);
    if (kind.has(EnergyDrain) && !target.saves(m_dice, Save::Death))
        drainLevels(target, kind.figureOf(EnergyDrain));
    if ((kind.has(StrengthDrain) && --target.strength <= 0) || (kind.has(Swallowing) && !last && total >= 25))
        target.hitPoints = 0;
    if (last && kind.has(Immolation) && m_dice.total({2, 6}) >= 7)
        saveForHalf(m_dice, target, Save::Breath, m_dice.total({3, 6}));
    if (!monster.held
        && (kind.has(BloodDrain) || kind.has(Grabbing) || kind.has(Constriction) || kind.has(BrainConsumption)
            || kind.has(Absorption)))
        monster.held = &target;
}

} // namespace sandtable::rating

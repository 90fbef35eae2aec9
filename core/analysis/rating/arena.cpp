#include "core/analysis/rating/arena.h"

namespace sandtable::rating {

namespace {

constexpr int mostAttackers = 6;
constexpr int mostTurns = 1000;

const Monster &summonedTree()
{
    static const Monster tree{.hitDice = {8}, .armourClass = 2, .attacks = {{2, 6}, {2, 6}}};
    return tree;
}

const Monster &summonedWolf()
{
    static const Monster wolf{.hitDice = {2, 2}, .armourClass = 7, .attacks = {{1, 6}}};
    return wolf;
}

int defenceOf(const Monster &kind)
{
    const bool unseen =
        kind.has(Special::Invisibility) || kind.has(Special::Gaze) || kind.has(Special::Confusion);
    return (unseen ? 4 : 0) + (kind.has(Special::Displacement) ? 2 : 0);
}

} // namespace

void Arena::Party::muster()
{
    standing.clear();
    for (Combatant &member : members)
        standing.push_back(&member);
    open = size();
}

void Arena::Party::reopen()
{
    std::erase_if(standing, [](const Combatant *member) { return member->isOut(); });
    open = size();
}

void Arena::muster(const Bout &bout)
{
    m_fighters.members.clear();
    m_monsters.members.clear();
    for (int i = 0; i < bout.fighters; ++i)
        m_fighters.members.push_back(rollFighter(m_dice, bout.level, bout.armour, bout.magicPercent));
    for (int i = 0; i < bout.monsters; ++i) {
        m_monsters.members.push_back(rollMonster(m_dice, m_monster));
        for (int trees = m_monster.has(Special::SummonTrees) ? 2 : 0; trees > 0; --trees)
            m_monsters.members.push_back(rollMonster(m_dice, summonedTree()));
        for (int wolves = m_monster.has(Special::SummonVermin) ? m_dice.total({3, 6}) : 0; wolves > 0;
             --wolves)
            m_monsters.members.push_back(rollMonster(m_dice, summonedWolf()));
    }
    m_fighters.muster();
    m_monsters.muster();
}

Combatant *Arena::pickTarget(Party &party)
{
    while (party.open > 0) {
        const int index = party.open == 1 ? 0 : m_dice.below(party.open);
        Combatant &target = party.at(index);
        target.attacked = std::exchange(target.attackedIn, m_turn) == m_turn ? target.attacked + 1 : 1;
        if (!target.isOut() && target.attacked <= mostAttackers)
            return &target;
        party.swap(index, --party.open);
    }
    return nullptr;
}

bool Arena::hits(const Combatant &attacker, const Combatant &target, int bonus, int *total)
{
    const int roll = m_dice.die(20);
    const int sum = roll + attacker.level + attacker.toHit + bonus + target.armourClass;
    if (total)
        *total = sum;
    return sum >= 20 || roll == 20;
}

void Arena::swordStroke(Combatant &attacker, Combatant &target)
{
    const int bonus = modifierOf(attacker.strength) + attacker.plus;
    const Monster *kind = target.kind;
    if (!kind) {
        target.hitPoints -= hits(attacker, target, bonus) ? std::max(1, m_dice.die(8) + bonus) : 0;
        return;
    }
    if (attacker.plus < kind->figureOf(Special::MagicToHit)
        || !hits(attacker, target, bonus - defenceOf(*kind))
        || (kind->has(Special::Phasing) && m_dice.die(2) == 1))
        return;
    const int damage =
        std::max(1, m_dice.die(kind->has(Special::SilverToHit) && attacker.plus == 0 ? 4 : 8) + bonus);
    target.hitPoints -= kind->has(Special::DamageReduction) ? damage / 2 : damage;
    if (kind->has(Special::SporeCloud) && m_dice.die(2) == 1 && !attacker.saves(m_dice, Save::Death))
        attacker.hitPoints = 0;
}

void Arena::fightersTurn()
{
    for (Combatant *fighter : m_fighters.standing) {
        const int whim = fighter->confused ? m_dice.total({2, 6}) : 0;
        if (fighter->isOut() || (whim > 5 && whim <= 8))
            continue;
        Combatant *target =
            whim > 8 ? &m_fighters.at(m_dice.below(m_fighters.size())) : pickTarget(m_monsters);
        if (!target)
            return;
        if (target != fighter)
            swordStroke(*fighter, *target);
    }
}

void Arena::strike(Combatant &monster, Combatant &target, Dice damage, bool last)
{
    const Monster &kind = *monster.kind;
    const bool behind = (kind.has(Special::Phasing) && m_dice.die(2) == 1)
        || (kind.has(Special::Blinking) && m_dice.die(3) == 1);
    int total = 0;
    if (!hits(monster, target, behind ? 2 : 0, &total))
        return;
    if (kind.has(Special::Corrosion) && target.armour > 0)
        target.armourClass += std::exchange(target.armour, 0);
    else
        target.hitPoints -= std::max(m_dice.total(damage), damage.count > 0 ? 1 : 0);
    afterHit(monster, target, last, total);
}

void Arena::attackRoutine(Combatant &monster)
{
    const Monster &kind = *monster.kind;
    const int listed = static_cast<int>(kind.attacks.size());
    const int attacks = kind.has(Special::Multiheads) && listed > 0 ? (monster.hitPoints + 5) / 6 : listed;
    for (int i = 0; i < attacks; ++i) {
        Combatant *target = pickTarget(m_fighters);
        if (!target)
            return;
        if (kind.has(Special::Npc)) {
            const int before = target->hitPoints;
            swordStroke(monster, *target);
            if (target->hitPoints < before)
                afterHit(monster, *target, i + 1 == attacks, 0);
        } else {
            strike(monster, *target, kind.attacks[static_cast<std::size_t>(i < listed ? i : 0)],
                   i + 1 == attacks);
        }
    }
}

void Arena::monstersTurn()
{
    for (Combatant *monster : m_monsters.standing) {
        monster->hitPoints =
            std::min(monster->fullHitPoints,
                     monster->hitPoints + std::max(0, monster->kind->figureOf(Special::Regeneration)));
        const bool busy =
            (monster->held && worries(*monster)) || (monster->breaths > 0 && breathes(*monster));
        if (!busy)
            attackRoutine(*monster);
    }
}

bool Arena::fightersWin(const Bout &bout)
{
    muster(bout);
    ++m_turn;
    // The fighters have no opening attacks, so it does not matter whose come first.
    for (const Combatant &monster : m_monsters.members) {
        openingSpells(*monster.kind);
        openingBlasts(*monster.kind);
        openingMissiles(monster);
    }
    bool fightersNext = m_dice.die(2) == 1;
    for (int turns = 0; turns < mostTurns; ++turns, fightersNext = !fightersNext) {
        m_fighters.reopen();
        m_monsters.reopen();
        if (m_fighters.size() == 0 || m_monsters.size() == 0)
            break;
        ++m_turn;
        if (fightersNext)
            fightersTurn();
        else
            monstersTurn();
    }
    return m_monsters.size() == 0;
}

} // namespace sandtable::rating

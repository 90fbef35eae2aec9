#pragma once

#include "core/model/battle.h"

namespace sandtable::d20 {

enum class DamageLevel { HitDice, Average, Rolled };
enum class HitMethod { Tables, EachDie };

/// The options and default figures that the DM can change. A battle stores only the changed ones.
class Rulings
{
public:
    explicit Rulings(const Battle &battle)
        : m_changed(battle.setup().rulings)
    {}

    DamageLevel damageLevel() const;
    HitMethod hitMethod() const;
    bool isOn(const char *key) const { return number(key) != 0; }
    int number(const char *key) const;

    int thac0(const Creature &creature) const;
    int savingThrow(const Creature &creature) const;
    /// What an inch of this ground costs. Zero bars the way.
    int moveCost(const QString &going) const;
    QStringList phaseOrder() const;

private:
    Traits m_changed;
};

Choices hitMethodChoices();
Choices goingChoices();
void editRulings(Form &form, Setup &setup);

} // namespace sandtable::d20

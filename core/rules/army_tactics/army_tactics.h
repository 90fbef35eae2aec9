#pragma once

#include "core/rules/d20/d20_rulebook.h"

namespace sandtable::tactics {

/// Whole armies, an exchange at a time. Its counters and their statistics are those of the d20 rules.
class ArmyTactics final : public d20::D20Rulebook
{
public:
    QString id() const override { return "army-tactics"; }
    QString name() const override;
    QString blurb() const override;
    const Phrasebook &phrasebook() const override;
    const std::vector<Procedure> &procedures() const override;
    void editRulings(Form &form, Setup &setup) const override;
    Setup furnished(Setup setup) const override;
    int usualCount(const Creature &creature, const Scale &scale) const override;
    QString sidePrice(const Battle &battle, SideId side) const override;
    Face face(const Setup &setup, const Unit &unit) const override;

    std::vector<Phase> phases(const Battle & /*battle*/) const override { return {}; }
    QString circumstances(const Battle &battle) const override;
    bool isWaiting(const Battle & /*battle*/, const Unit & /*unit*/) const override { return false; }

    std::vector<Topic> reference(const Battle &battle, const Library &library) const override;
    std::function<std::vector<Table>()> chooseTables(Form &form) const override;
};

} // namespace sandtable::tactics

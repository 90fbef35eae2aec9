#pragma once

#include "core/rules/rulebook.h"

namespace sandtable::tin {

/// Ross Mac's horse-and-musket game, on hexes or without them.
class HeartsOfTin final : public Rulebook
{
public:
    QString id() const override { return "hearts-of-tin"; }
    QString name() const override;
    QString blurb() const override;
    const Phrasebook &phrasebook() const override;
    const std::vector<Procedure> &procedures() const override;
    void editRulings(Form &form, Setup &setup) const override;

    Setup furnished(Setup setup) const override;
    void editScale(Form &form, Setup &setup) const override;
    std::vector<ScaleEffect> scaleEffects(const Setup &setup) const override;
    Board board(const Setup &setup) const override;
    Sketch markings(const Situation &situation) const override;

    int usualCount(const Creature &creature, const Scale &scale) const override;
    int headsToAFigure(const Creature &creature, const Scale &scale) const override;
    QString price(const Creature &creature) const override;
    QString homeGroup() const override;

    Block block(const Setup &setup, const Unit &unit) const override;
    Face face(const Setup &setup, const Unit &unit) const override;
    QStringList summary(const Battle &battle, const Unit &unit) const override;
    void editStatistics(Form &form, Unit &unit, const Situation &situation) const override;

    Load load(const Battle &battle, const Unit &unit) const override;
    Length moveAllowance(const Battle &battle, const Unit &unit) const override;
    Toll toll(const Battle &battle, const Unit &unit, const Path &way) const override;
    Length shootingRange(const Battle &battle, const Unit &unit) const override;
    Length rangeBetween(const Battle &battle, const Unit &first, const Unit &second) const override;
    QString lengthText(const Battle &battle, Length length) const override;

    std::vector<Phase> phases(const Battle &battle) const override;
    bool isWaiting(const Battle &battle, const Unit &unit) const override;
    SideId victor(const Battle &battle) const override;

    // These are in play_aids.cpp.
    UnitRecord record(const Battle &battle, const Unit &unit) const override;
    std::vector<Topic> reference(const Battle &battle, const Library &library) const override;
    std::function<std::vector<Table>()> chooseTables(Form &form) const override;
};

} // namespace sandtable::tin

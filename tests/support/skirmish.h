#pragma once

#include "core/history/campaign.h"
#include "core/history/chapter_deeds.h"
#include "tests/support/test_main.h"

namespace sandtable::test {

const Library &library();
Pose poseAt(double x, double y, double facing = 0);
/// As a new battle under that rulebook has it.
Setup setupFor(const QString &rules);
/// Every line that the step logged.
QString logOf(const History &history, const Step &step);

/// A battle in its first round, with two sides and known dice, for testing rules with no window.
class Skirmish
{
public:
    static constexpr SideId blue{1};
    static constexpr SideId red{2};

    explicit Skirmish(const Setup &setup = {});

    History &history() { return m_annals.history(); }
    const Campaign &campaign() const { return m_annals.campaign(); }
    const Battle &battle() const { return campaign().history().battle(); }
    const Rulebook &rules() const { return campaign().history().rulebook(); }
    const Unit &operator[](UnitId id) const { return *battle().units().at(id); }

    /// A creature from the bestiary, with any of its fields changed.
    UnitId add(const QString &creature, int count, SideId side, Pose pose, const Inputs &edits = {});
    Status apply(const Action &action, const TypedRolls &typed = {});
    Status apply(const Deed &deed);
    /// With the DM's own records.
    const Library &shelf() const { return m_library; }
    Status edit(UnitId id, const Inputs &inputs);
    Status rule(const Inputs &rulings);
    /// By its key, such as move#1.
    void enter(const QString &phase);
    Status move(const UnitIds &ids, double x, double y);

    Result<Preparation> prepare(const QString &procedure, const UnitIds &units,
                                const Inputs &inputs = {}) const;
    /// Dice that are given must be exactly those needed.
    Status resolve(const QString &procedure, const UnitIds &units, const Inputs &inputs = {},
                   const std::vector<int> &dice = {});
    QString log() const;
    /// What the last step told the players.
    QString told() const;

    FeatureId draw(Terrain kind, const Curve &points);
    double hitDiceLost(UnitId id) const { return (*this)[id].damage / hitDie; }

private:
    Annals m_annals;
    Library m_library = library();
};

/// The value on the first row with that label, in any section.
QString valueOf(const Preparation &preparation, const QString &label);
double chanceOf(const Section &section, const QString &key);

} // namespace sandtable::test

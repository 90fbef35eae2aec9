#pragma once

#include "core/rules/play_aids.h"
#include "core/rules/procedure.h"

namespace sandtable {

/// What a counter shows of its unit.
struct Face
{
    int figures = 0;
    bool reduced = false; ///< It has been turned over.
    QString stats = {};
};

/// How many men press on one counter.
struct Load
{
    enum class State { Normal, Tight, Over };

    Bulk men;
    StackLimits limits;
    State state = State::Normal;

    /// Such as: 31 of 100 men
    QString text() const;
};

/// What the ground adds to a move.
struct Toll
{
    Length extra = {};
    QString barredBy = {}; ///< The first thing on the way that cannot be crossed, if there is one.
};

struct Phase
{
    QString key;
    Phrase name;
    const char *waiting = nullptr; ///< To translate with a count, such as "%1 yet to move".
};

/// A set of rules. It describes and resolves; widgets display, and never ask which one it is.
class Rulebook
{
public:
    Rulebook() = default;
    virtual ~Rulebook() = default;
    Q_DISABLE_COPY_MOVE(Rulebook)

    virtual QString id() const = 0;
    virtual const Phrasebook &phrasebook() const = 0;
    virtual const std::vector<Procedure> &procedures() const = 0;
    virtual void editRulings(Form &form, Setup &setup) const = 0;

    virtual Face face(const Unit &unit) const = 0;
    /// A few lines for the unit's panel.
    virtual QStringList summary(const Battle &battle, const Unit &unit) const = 0;
    /// The statistics that these rules use; editCounter() has the rest.
    virtual void editStatistics(Form &form, Unit &unit, const Situation &situation) const = 0;
    virtual Load load(const Battle &battle, const Unit &unit) const = 0;
    /// A whole round's move, from where it stands.
    virtual Length moveAllowance(const Battle &battle, const Unit &unit) const = 0;

    virtual Toll toll(const Battle &battle, const Unit &unit, const Path &way) const = 0;

    virtual std::vector<Phase> phases(const Battle &battle) const = 0;
    /// It has yet to act in the present phase.
    virtual bool isWaiting(const Battle &battle, const Unit &unit) const = 0;
    /// No side while the fight is open.
    virtual SideId victor(const Battle &battle) const = 0;

    /// The damage at which a counter shows its back.
    virtual HitPoints damageOnBack(const Unit &unit) const = 0;
    virtual UnitRecord record(const Battle &battle, const Unit &unit) const = 0;
    /// With the battle's own scale and house rules.
    virtual std::vector<Topic> reference(const Battle &battle, const Library &library) const = 0;
    /// Asks which tables are wanted, and returns the work of making them, which may be long.
    virtual std::function<std::vector<Table>()> chooseTables(Form &form) const = 0;

    const Procedure *procedure(const QString &id) const;
    const Procedure *procedure(Procedure::Role role) const;
    /// Best fit first.
    std::vector<const Procedure *> proceduresFor(const Situation &situation) const;
    /// Lists or applies everything about a unit. It keeps its share of wounds, so no edit destroys it.
    void editUnit(Form &form, Unit &unit, const Situation &situation) const;
    Length moveLeft(const Battle &battle, const Unit &unit) const;
};

Result<const Rulebook *> findRulebook(const QString &id);

} // namespace sandtable

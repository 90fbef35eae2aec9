#pragma once

#include "core/rules/play_aids.h"
#include "core/rules/procedure.h"
#include "core/scale/scale_form.h"

#include <span>

namespace sandtable {

/// What a counter shows of its unit.
struct Face
{
    int figures = 0;
    bool reduced = false; ///< It has been turned over.
    QString stats = {};
    QStringList marks = {}; ///< What anyone could see of it, such as its formation.
};

/// How many press on one place.
struct Load
{
    enum class State { Normal, Tight, Over };
    enum class Measure { MenToAnInch, FiguresToAHex, Overlap };

    Bulk men;
    StackLimits limits;
    State state = State::Normal;
    Measure measure = Measure::MenToAnInch;
    int headsThatFit = 1; ///< Of this unit, on ground of their own.

    /// Such as: 31 of 100 men
    QString text() const;
    /// Why there cannot be so many.
    QString refusal() const;
};

/// How units stand on the table.
struct Board
{
    bool cells = false; ///< In the middle of a cell of the grid, and facing one of its sides.
    bool stacks = true;
    bool keepsFront = false; ///< A block shrinks from the rear, not towards its middle.
    Length shared = {}; ///< How far apart two can be, and still count towards one limit.
    Length influence = inches(1.1); ///< How far off another unit can change what one has to do.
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
    SideId side = {}; ///< Whose it is. With none, it is everyone's.
    QStringList duties =
        {}; ///< The procedures that a waiting unit may be waiting for. With none, it is to move.
    bool oneByOne = false; ///< The window goes on to each waiting unit in turn.
};

/// A set of rules. It describes and resolves; widgets display, and never ask which one it is.
class Rulebook
{
public:
    Rulebook() = default;
    virtual ~Rulebook() = default;
    Q_DISABLE_COPY_MOVE(Rulebook)

    virtual QString id() const = 0;
    virtual QString name() const = 0;
    /// One sentence, to choose it by.
    virtual QString blurb() const = 0;
    virtual const Phrasebook &phrasebook() const = 0;
    virtual const std::vector<Procedure> &procedures() const = 0;
    virtual void editRulings(Form &form, Setup &setup) const = 0;

    /// With the scale, table and grid that a new battle starts from.
    virtual Setup furnished(Setup setup) const { return setup; }
    virtual void editScale(Form &form, Setup &setup) const { sandtable::editScale(form, setup.scale); }
    virtual std::vector<ScaleEffect> scaleEffects(const Setup &setup) const { return effectsOf(setup.scale); }
    virtual Board board(const Setup & /*setup*/) const { return {}; }
    /// Anything that is always drawn for the DM, such as who commands whom.
    virtual Sketch markings(const Situation & /*situation*/) const { return {}; }

    /// The head count of a new unit.
    virtual int usualCount(const Creature &creature, const Scale &scale) const = 0;
    virtual int headsToAFigure(const Creature & /*creature*/, const Scale & /*scale*/) const { return 1; }
    /// The bestiary lists this group first.
    virtual QString homeGroup() const { return {}; }
    /// A few characters to compare creatures by.
    virtual QString price(const Creature &creature) const = 0;
    /// The same for a whole side. It may be empty.
    virtual QString sidePrice(const Battle & /*battle*/, SideId /*side*/) const { return {}; }
    /// Those of its abilities that are meant for these rules, but do nothing.
    virtual QStringList unmodelled(const Creature & /*creature*/) const { return {}; }

    virtual Block block(const Setup & /*setup*/, const Unit & /*unit*/) const { return {}; }
    virtual Face face(const Setup &setup, const Unit &unit) const = 0;
    /// A few lines for the unit's panel.
    virtual QStringList summary(const Battle &battle, const Unit &unit) const = 0;
    /// The statistics that these rules use; editCounter() has the rest.
    virtual void editStatistics(Form &form, Unit &unit, const Situation &situation) const = 0;
    virtual Load load(const Battle &battle, const Unit &unit) const = 0;
    /// A whole round's move, from where it stands.
    virtual Length moveAllowance(const Battle &battle, const Unit &unit) const = 0;

    virtual Toll toll(const Battle &battle, const Unit &unit, const Path &way) const = 0;
    /// From its centre to that of a target. Zero if it has nothing to shoot.
    virtual Length shootingRange(const Battle &battle, const Unit &unit) const = 0;
    /// As the rules measure it.
    virtual Length rangeBetween(const Battle &battle, const Unit &first, const Unit &second) const;
    virtual QString lengthText(const Battle &battle, Length length) const;

    virtual std::vector<Phase> phases(const Battle &battle) const = 0;
    /// A word or two that the DM should keep in mind, such as the weather.
    virtual QString circumstances(const Battle & /*battle*/) const { return {}; }
    /// It has yet to act in the present phase.
    virtual bool isWaiting(const Battle &battle, const Unit &unit) const = 0;
    /// No side while the fight is open.
    virtual SideId victor(const Battle &battle) const = 0;

    /// The damage at which a counter shows its back.
    virtual HitPoints damageOnBack(const Unit & /*unit*/) const { return {}; }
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
    /// One with no key during the set-up.
    Phase phaseOf(const Battle &battle) const;
    Units waitingIn(const Battle &battle) const;
    /// With its block, and where the board lets it stand.
    void dress(Unit &unit, const Setup &setup) const;
};

std::span<const Rulebook *const> allRulebooks();
Choices rulebookChoices();
Result<const Rulebook *> findRulebook(const QString &id);
/// A battle always has one that exists.
const Rulebook &rulesOf(const Battle &battle);

} // namespace sandtable

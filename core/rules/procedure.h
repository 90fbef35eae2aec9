#pragma once

#include "core/dice/distribution.h"
#include "core/model/edit.h"
#include "core/model/library.h"

namespace sandtable {

/// One row of working, such as "Berserk" and "−2".
struct Line
{
    QString label;
    QString value;
    bool strong = false;
    bool remark = false; ///< Its value is only a gloss on its label.
};

/// The chance of something that the DM cares about.
struct Chance
{
    QString key;
    QString label;
    double value = 0;
};

struct Bar
{
    QString name; ///< Below it.
    double height = 0;
    QString caption = {}; ///< Above it.
};

/// A table whose cells are coloured by how well they go for the side that picks the row.
struct Matrix
{
    struct Cell
    {
        QString text;
        QString tip = {};
        double favour = 0; ///< From -1 to 1.
    };

    QStringList rows = {};
    QStringList columns = {};
    std::vector<Cell> cells = {}; ///< Row by row.
};

struct Section
{
    QString title;
    std::vector<Line> lines = {};
    QString chartTitle = {};
    Distribution chart = {};
    std::vector<Chance> chances = {};
    QString summary = {};
    Matrix matrix = {};
    std::vector<Bar> bars = {}; ///< For a chart that is not of chances.
};

/// What to draw on the map while a procedure waits for its roll.
struct Sketch
{
    struct Arrow
    {
        Position from;
        Position to;
        QString label = {};
        bool amiss = false;

        bool operator==(const Arrow &) const = default;
    };

    /// A lit piece of ground.
    struct Patch
    {
        enum class Tone { Open, Costly, Covered, Ring };

        Outline outline;
        Tone tone = Tone::Open;
        QStringList label = {};
        std::optional<Position> place = {}; ///< A click on it resolves the procedure, aimed here.
    };

    /// A thin line between two units that belong together.
    struct Tie
    {
        Position from;
        Position to;
        QString colour;
        bool broken = false;
    };

    std::optional<Area> area = {};
    std::vector<Arrow> arrows = {};
    std::map<UnitId, QString> targets = {}; ///< Each with a label, which may be empty.
    std::vector<Patch> patches = {};
    std::vector<Tie> ties = {};
};

/// A procedure worked out for one battle and one set of inputs. The odds and the action share that working.
struct Preparation
{
    QString title;
    QString verb; ///< For the button that resolves it.
    Action resolve = {};
    bool rolls = true;
    QStringList notes = {};
    QStringList warnings = {}; ///< Broken rules, which the DM may overrule by going ahead.
    std::vector<Section> sections = {};
    Sketch sketch = {};
    double worth = 0; ///< The harm that an attack does on average, in the rulebook's own measure.
};

/// How the computer plays a side.
enum class Stance { Attack, Hold, Skirmish, Withdraw };

using Stances = std::map<SideId, Stance>;

struct Situation
{
    const Battle &battle;
    const Library &library;
    Units selection = {};
    bool brief = false; ///< Nobody will read the working, so a procedure may leave it out.
    const Stances *stances = nullptr; ///< Of the sides that the computer is choosing for.
    bool strict =
        false; ///< It is not wanted if it breaks a rule, so a procedure may refuse in place of warning.

    std::optional<Stance> stanceOf(SideId side) const
    {
        return stances && stances->contains(side) ? std::optional(stances->at(side)) : std::nullopt;
    }
};

/// Something that the rules settle: an attack, a morale check, the start of a round.
struct Procedure
{
    /// Tells the window which of its own controls and gestures starts the procedure.
    enum class Role { Other, Melee, Shot, Clash, TurnOver, Template, Initiative, NextPhase, NextRound, End };

    QString id;
    QString name;
    Role role;
    /// Zero if it is not open to the selection. The best fit is the one proposed.
    int (*fit)(const Situation &);
    Result<Preparation> (*prepare)(const Situation &, Form &);

    bool isAttack() const { return role == Role::Melee || role == Role::Shot; }
};

/// The fit of a procedure that is open to any selection, or only to none, but is never the obvious one.
inline int forUnits(const Situation &situation)
{
    return situation.selection.empty() ? 0 : 1;
}

inline int forBattle(const Situation &situation)
{
    return situation.selection.empty() ? 1 : 0;
}

} // namespace sandtable

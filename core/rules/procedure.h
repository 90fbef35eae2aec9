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
};

/// The chance of something that the DM cares about.
struct Chance
{
    QString key;
    QString label;
    double value = 0;
};

struct Section
{
    QString title;
    std::vector<Line> lines = {};
    QString chartTitle = {};
    Distribution chart = {};
    std::vector<Chance> chances = {};
    QString summary = {};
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

    std::optional<Area> area = {};
    std::vector<Arrow> arrows = {};
    std::map<UnitId, QString> targets = {}; ///< Each with a label, which may be empty.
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
};

struct Situation
{
    const Battle &battle;
    const Library &library;
    Units selection = {};
};

/// Something that the rules settle: an attack, a morale check, the start of a round.
struct Procedure
{
    /// Tells the window which of its own controls and gestures starts the procedure.
    enum class Role { Other, Attack, TurnOver, Template, Initiative, NextRound, End };

    QString id;
    QString name;
    Role role;
    /// Zero if it is not open to the selection. The best fit is the one proposed.
    int (*fit)(const Situation &);
    Result<Preparation> (*prepare)(const Situation &, Form &);
};

} // namespace sandtable

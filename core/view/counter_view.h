#pragma once

#include "core/rules/rulebook.h"

namespace sandtable {

enum class Audience { Dm, Players };

/// All that is printed on a counter. Equal looks share one sprite.
struct CounterLook
{
    QString name;
    QString emblem;
    QString colour;
    Badge badge = Badge::Circle;
    int figures = 0; ///< Zero if they are not known.
    bool reduced = false;
    QString stats = {};
    int strengthPercent = 100;
    bool led = false;
    bool hidden = false;
    QStringList marks = {}; ///< One for each condition.
    Level level = Level::Ground;
    Picture portrait = {};
    Block block = {};

    bool operator==(const CounterLook &) const = default;
};

std::size_t qHash(const CounterLook &look, std::size_t seed = 0);
CounterLook lookOf(const Unit &unit, const Battle &battle, const Rulebook &rulebook);
/// For the players it is built up from what they may know, so anything new is secret until it is added.
CounterLook lookOf(const Unit &unit, const Battle &battle, const Rulebook &rulebook, Audience audience);

struct CounterView
{
    UnitId id;
    Pose pose;
    int layer = 0;
    CounterLook look = {};
    int stackSize = 1;
    int depth = 0; ///< How many counters of its stack lie above it.
    Load::State crowding = Load::State::Normal;
    bool waiting = false;
    Path trail = {};
    Path lastTrail = {};

    bool operator==(const CounterView &) const = default;

    Body body() const { return {pose, look.block.size()}; }
};

CounterView viewOf(const Unit &unit, const Battle &battle, const Rulebook &rulebook, Audience audience);

} // namespace sandtable

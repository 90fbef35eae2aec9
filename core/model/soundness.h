#pragma once

#include "core/base/limits.h"
#include "core/model/battle.h"
#include "core/model/ledger.h"

namespace sandtable {

/// Whether the figures and lists of one record are within the limits, whatever battle it is in.
bool isSound(const Weapon &weapon);
bool isSound(const Condition &condition);
bool isSound(const Power &power);
bool isSound(const Creature &creature);
bool isSound(const Spell &spell);
bool isSound(const Activity &activity);
bool isSound(const Block &block);
bool isSound(const Unit &unit);
bool isSound(const LeaderFate &fate);
bool isSound(const Survivors &survivors);
bool isSound(const Service &service);
bool isSound(const Scale &scale);
bool isSound(const Fog &fog);
bool isSound(const Backdrop &backdrop);

bool isName(const QString &name);
/// Trails and templates may hang over the edge, or outlast a table that shrank.
bool isNearTable(Position at);
bool isPath(const Path &path);

template <class T>
bool between(T value, T least, T most)
{
    return value >= least && value <= most;
}

template <class T>
bool between(const std::optional<T> &value, T least, T most)
{
    return !value || between(*value, least, most);
}

template <class Number>
bool isRounds(const Number &value)
{
    return between(value, 0, 3 * limits::rounds);
}

} // namespace sandtable

#pragma once

#include <QString>

#include <compare>

namespace sandtable {

/// Names one thing in a battle for good. Zero names nothing.
template <class Tag>
struct Id
{
    int value = 0;

    explicit operator bool() const { return value != 0; }
    auto operator<=>(const Id &) const = default;
};

/// How a record is named in an input, such as #12.
template <class Tag>
QString referenceTo(Id<Tag> id)
{
    return u'#' + QString::number(id.value);
}

using UnitId = Id<struct UnitTag>;
using SideId = Id<struct SideTag>;
using AreaId = Id<struct AreaTag>;
using FeatureId = Id<struct FeatureTag>;
using FormationId = Id<struct FormationTag>;
using BattleId = Id<struct BattleTag>;
using TroopId = Id<struct TroopTag>;

} // namespace sandtable

#include "core/view/seen_terrain.h"

namespace sandtable {

namespace {

/// Without the corners that lie on a straight line, so that it is the wall as it was before it was cut.
Path straightened(const Path &points)
{
    constexpr double rounding = 0.002;
    Path kept;
    for (const Position point : points) {
        if (kept.size() >= 2
            && distanceToSegment(kept[kept.size() - 2].point(), point.point(), kept.back().point())
                < rounding)
            kept.pop_back();
        kept.push_back(point);
    }
    return kept;
}

class Mason
{
public:
    explicit Mason(Records<Feature> &seen)
        : m_seen(seen)
    {
        for (const auto &[id, feature] : seen)
            note(*feature);
    }

    void wallUp(const Feature &door);

private:
    void note(const Feature &wall)
    {
        if (wall.kind != Terrain::Wall)
            return;
        m_ends.emplace(wall.points.front(), wall.id);
        m_ends.emplace(wall.points.back(), wall.id);
    }
    /// Null if no wall ends there.
    Shared<Feature> wallAt(Position end, FeatureId other) const;

    Records<Feature> &m_seen;
    std::multimap<Position, FeatureId> m_ends; // Some are of walls that have since been joined to others.
};

Shared<Feature> Mason::wallAt(Position end, FeatureId other) const
{
    const auto [first, last] = m_ends.equal_range(end);
    for (auto entry = first; entry != last; ++entry) {
        const auto wall = m_seen.find(entry->second);
        if (wall != m_seen.end() && wall->first != other
            && (wall->second->points.front() == end || wall->second->points.back() == end))
            return wall->second;
    }
    return nullptr;
}

void Mason::wallUp(const Feature &door)
{
    Feature joined{.id = door.id,
                   .kind = Terrain::Wall,
                   .points = door.points,
                   .width = door.width,
                   .damage = door.damage};
    const Shared<Feature> before = wallAt(door.points.front(), {});
    const Shared<Feature> after = wallAt(door.points.back(), before ? before->id : FeatureId());
    if (!before && !after)
        return;
    // A damaged stretch of a true wall stands apart from the rest too.
    const auto takeIn = [&](const Shared<Feature> &wall, bool inFront) {
        if (!wall || wall->damage > 0 || door.damage > 0)
            return;
        Path points = wall->points;
        if (inFront ? points.back() != door.points.front() : points.front() != door.points.back())
            std::ranges::reverse(points);
        joined.points.insert(inFront ? joined.points.begin() : joined.points.end(), points.begin(),
                             points.end());
        m_seen.erase(wall->id);
    };
    takeIn(before, true);
    takeIn(after, false);
    joined.points = straightened(joined.points);
    note(joined);
    m_seen[door.id] = std::make_shared<const Feature>(std::move(joined));
}

} // namespace

Records<Feature> seenTerrain(const Battle &battle)
{
    Records<Feature> seen = battle.terrain();
    std::erase_if(seen, [](const auto &entry) { return entry.second->secret; });
    Mason mason(seen);
    for (const auto &[id, feature] : battle.terrain()) {
        if (feature->secret && feature->kind == Terrain::Gate && !feature->open)
            mason.wallUp(*feature);
    }
    std::erase_if(seen, [&](const auto &entry) {
        return battle.setup().fog.coversAll(roughBounds(*entry.second, battle.scale()));
    });
    return seen;
}

} // namespace sandtable

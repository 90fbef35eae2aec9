#include "core/model/sight.h"

#include "core/model/survey.h"

#include <QtMath>

#include <numbers>
#include <set>

namespace sandtable {

namespace {

enum Screen : std::uint8_t { Open, Leaves, Solid };

/// Sight goes this far into what stops it, so that a wall is seen and not only the ground before it.
constexpr double faceDepth = 0.25;
constexpr std::size_t mostViewers = 96;

struct Relief
{
    Raster heights;
    Raster screens;
};

Relief reliefOf(const Battle &battle, const Raster &like)
{
    Relief relief{{like.size(), like.cell()}, {like.size(), like.cell()}};
    std::multimap<Terrain, Landform> lowestFirst;
    for (const auto &[id, feature] : battle.terrain())
        lowestFirst.emplace(feature->kind, Landform(*feature, battle.scale()));

    std::vector<std::vector<Curve>> contours;
    for (const auto &[kind, landform] : lowestFirst) {
        for (int level = 0; kind == Terrain::Hill && level < landform.contours; ++level) {
            contours.resize(std::max(contours.size(), static_cast<std::size_t>(level) + 1));
            contours[static_cast<std::size_t>(level)].push_back(landform.contour(level));
        }
        if (kind == Terrain::Woods || kind == Terrain::Building)
            relief.screens.fill(landform.curve, kind == Terrain::Woods ? Leaves : Solid);
        // Thick enough that no ray steps over it, or between two of its squares.
        if (isStructure(kind) && !landform.open)
            relief.screens.stroke(landform.curve, std::max(landform.width, 2 * like.cell()), Solid);
    }
    for (std::size_t level = 0; level < contours.size(); ++level) {
        for (const Curve &contour : contours[level])
            relief.heights.fill(contour, static_cast<std::uint8_t>(level + 1));
    }
    return relief;
}

void lookAlong(Raster &fog, const Relief &relief, QPointF from, QPointF direction, int eyes, double range)
{
    const double step = fog.cell() / 2;
    const int steps = qFloor(range / step);
    double leaves = 0;
    int skyline = eyes;
    for (int taken = 0, last = steps; taken <= last; ++taken) {
        const std::optional<std::size_t> square = fog.indexAt(from + direction * (taken * step));
        if (!square || relief.heights.values()[*square] < (skyline > eyes ? skyline : 0))
            return;
        const int height = relief.heights.values()[*square];
        const std::uint8_t screen = height >= eyes ? relief.screens.values()[*square] : std::uint8_t{Open};
        fog.values()[*square] = 0;
        skyline = std::max(skyline, height);
        leaves += screen == Leaves ? step : 0;
        if (screen == Solid || leaves > woodsSeenThrough)
            last = std::min(last, taken + static_cast<int>(faceDepth / step));
    }
}

/// In a great army neighbours see much the same, so one looks for all those around it.
Units thinnedOut(const Units &units)
{
    Units viewers = units;
    for (int pitch = 1; viewers.size() > mostViewers; pitch += (pitch + 1) / 2) {
        std::set<std::tuple<int, int, Level>> taken;
        std::erase_if(viewers, [&](const Unit *unit) {
            const QPointF place = unit->pose.at.point() / pitch;
            return !taken.emplace(qFloor(place.x()), qFloor(place.y()), unit->level).second;
        });
    }
    return viewers;
}

} // namespace

void clearWhatIsSeen(Raster &fog, const Battle &battle, const Units &viewers, Length range)
{
    const Relief relief = reliefOf(battle, fog);
    const QRectF table = battle.setup().table();
    const double reach = std::min(range.units(), norm(table.bottomRight()));
    const int rays = qCeil(2 * std::numbers::pi * reach / fog.cell() * 1.2);
    for (const Unit *viewer : thinnedOut(viewers)) {
        const QPointF at = viewer->pose.at.point();
        const std::optional<std::size_t> square = fog.indexAt(at);
        const int ground = square ? relief.heights.values()[*square] : 0;
        const int eyes = viewer->isFlying() ? std::numeric_limits<int>::max()
                                            : ground + (viewer->level == Level::Wall ? 1 : 0);
        for (int ray = 0; ray < rays; ++ray)
            lookAlong(fog, relief, at, heading(degrees(360.0 * ray / rays)), eyes, reach);
    }
}

} // namespace sandtable

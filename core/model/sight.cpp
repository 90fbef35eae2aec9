#include "core/model/sight.h"

#include "core/model/survey.h"

#include <QtMath>

#include <numbers>
#include <set>

namespace sandtable {

namespace {

enum Screen : std::uint8_t { Open, Leaves, Roof, Solid, Sealed };

/// Sight goes this far into what stops it, so that a wall is seen and not only the ground before it.
constexpr double faceDepth = 0.25;
constexpr std::size_t mostViewers = 96;

struct Relief
{
    Raster heights;
    Raster screens;
    int highest = 0;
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
            relief.screens.fill(landform.curve, kind == Terrain::Woods ? Leaves : Roof);
        // Thick enough that no ray steps over it, or between two of its squares.
        if (isStructure(kind) && !landform.open)
            relief.screens.stroke(landform.curve, std::max(landform.width, 2 * like.cell()),
                                  landform.tall ? Sealed : Solid);
    }
    for (std::size_t level = 0; level < contours.size(); ++level) {
        for (const Curve &contour : contours[level])
            relief.heights.fill(contour, static_cast<std::uint8_t>(level + 1));
    }
    relief.highest = static_cast<int>(contours.size());
    return relief;
}

/// It falls a little behind the face of a screen, so that the face itself is seen.
class Shadow
{
public:
    bool isPending() const { return m_height > 0; }
    void begin(int step, int height)
    {
        m_step = isPending() ? m_step : step;
        m_height = height;
    }
    /// How high it hides the ground from that step on, or zero.
    int fallenBy(int step) { return step >= m_step ? std::exchange(m_height, 0) : 0; }

private:
    int m_step = 0;
    int m_height = 0;
};

void lookAlong(Raster &fog, const Relief &relief, QPointF from, QPointF direction, int eyes, double range)
{
    const double step = fog.cell() / 2;
    const int faceSteps = static_cast<int>(faceDepth / step);
    double leaves = 0;
    bool indoors = true; // Until it has left the building that it starts in.
    int least = 0; // The lowest ground that is still in sight.
    Shadow shadow;
    for (int taken = 0; taken * step <= range && least <= relief.highest; ++taken) {
        const std::optional<std::size_t> square = fog.indexAt(from + direction * (taken * step));
        if (!square)
            return;
        const int height = relief.heights.values()[*square];
        const std::uint8_t screen = relief.screens.values()[*square];
        indoors = indoors && screen == Roof;
        if (height >= least)
            fog.values()[*square] = 0;
        // The crest of a hill hides what is lower behind it, and a screen all that is no higher than its
        // foot.
        least = std::max(least, height > eyes ? height : 0);
        leaves += screen == Leaves && height >= eyes ? step : 0;
        const bool screens =
            height >= eyes && !indoors && (screen >= Roof || (screen == Leaves && leaves > woodsSeenThrough));
        if (screen == Sealed)
            shadow.begin(taken + faceSteps, relief.highest + 1);
        else if (screens && height >= least && !shadow.isPending())
            shadow.begin(taken + faceSteps, height + 1);
        least = std::max(least, shadow.fallenBy(taken));
    }
}

/// They are above all but a wall that reaches the roof.
void clearUnderFliers(Raster &fog, const Battle &battle, const Units &viewers, Length range)
{
    for (const Unit *flier : battle.onTable()) {
        const auto sees = [&](const Unit *viewer) {
            return distanceBetween(viewer->pose.at, flier->pose.at) <= range
                && std::ranges::none_of(survey(battle, viewer->pose.at, flier->pose.at), &Stretch::sealed);
        };
        if (flier->isFlying() && !flier->hidden && std::ranges::any_of(viewers, sees))
            fog.stroke({flier->pose.at.point()}, 1, 0);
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
    const Units lookouts = thinnedOut(viewers);
    clearUnderFliers(fog, battle, lookouts, range);
    for (const Unit *viewer : lookouts) {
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

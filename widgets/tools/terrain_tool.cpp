#include "widgets/tools/terrain_tool.h"

#include "core/base/limits.h"
#include "core/base/tr.h"
#include "core/geometry/outline.h"
#include "core/history/movement.h"
#include "core/history/terrain_actions.h"
#include "widgets/paint/terrain_painter.h"

namespace sandtable {

namespace {

constexpr double gripPixels = 8;

bool isRuled(const Feature &feature)
{
    return isStraight(feature.kind) || feature.kind == Terrain::Ford;
}

/// A drag straight across, as for a box, makes an oval in that box.
Path withSomeBreadth(const Path &edge)
{
    const Curve curve = curveOf(edge);
    const QRectF box = bounds(curve);
    if (std::abs(area(curve)) > box.width() * box.height() / 10 || box.isEmpty())
        return edge;
    Path oval;
    for (int corner = 0; corner < 12; ++corner) {
        const QPointF out = heading(degrees(30 * corner)) / 2;
        oval.push_back(positionAt(box.center() + QPointF(out.x() * box.width(), out.y() * box.height())));
    }
    return oval;
}

Feature moved(Feature feature, const Motion &motion)
{
    for (Position &point : feature.points)
        point = motion.applied({point, {}}).at;
    feature.facing = normalised(feature.facing + motion.turn);
    return feature;
}

} // namespace

TerrainTool::TerrainTool(Game &game)
    : m_game(game)
    , m_brush(makeFeature(Terrain::Woods))
{
    connect(&game, &Game::opened, this, &TerrainTool::cancel);
    connect(&game, &Game::changed, this, &TerrainTool::subjectChanged);
}

void TerrainTool::setBrush(std::optional<Terrain> kind)
{
    m_brush = kind ? std::optional(makeFeature(*kind)) : std::nullopt;
    cancel();
}

const Feature *TerrainTool::subject() const
{
    return m_brush ? &*m_brush : m_game.battle().feature(m_picked);
}

void TerrainTool::change(const Feature &feature)
{
    if (m_brush)
        m_brush = feature;
    else
        m_game.run(putFeature(feature));
}

void TerrainTool::edit(const Inputs &inputs)
{
    if (!subject())
        return;
    Feature feature = *subject();
    Form form(inputs);
    editFeature(form, feature, m_game.battle().scale());
    if (form.status())
        change(feature);
    else
        m_game.refuse(form.status().error().message);
    emit subjectChanged();
}

void TerrainTool::removePicked()
{
    m_game.run(removeFeature(m_picked));
}

void TerrainTool::pick(const Pointer &pointer)
{
    m_corner.reset();
    if (const Feature *picked = subject()) {
        const auto corner = std::ranges::find_if(
            picked->points, [&](Position point) { return pointer.isWithin(gripPixels, point.point()); });
        if (corner != picked->points.end()) {
            m_corner = static_cast<std::size_t>(corner - picked->points.begin());
            return;
        }
    }
    m_picked = {};
    for (const Landform &landform : m_game.view().terrain()) {
        if (landform.contains(pointer.at)
            || distanceToCurve(landform.curve, pointer.at) * pointer.pixelsPerInch < gripPixels)
            m_picked = landform.id;
    }
    emit subjectChanged();
}

void TerrainTool::press(const Pointer &pointer)
{
    if (!m_brush)
        pick(pointer);
    if (!subject())
        return;
    m_start = pointer.at;
    m_draft = *subject();
    if (m_brush)
        m_draft->points.assign(footprintOf(m_brush->kind) == Footprint::Spot ? 1 : 2, positionAt(pointer.at));
}

/// The last point follows the pointer, and a freehand line leaves one behind every so often.
void TerrainTool::trace(Feature &draft, const Pointer &pointer) const
{
    Path &points = draft.points;
    if (footprintOf(draft.kind) == Footprint::Spot) {
        if (!pointer.isWithin(2 * gripPixels, m_start))
            draft.facing = normalised(bearing(m_start, pointer.at) - degrees(90));
        return;
    }
    points.back() = positionAt(pointer.at);
    if (isRuled(draft)
        || pointer.isWithin(draft.kind == Terrain::Mark ? 8 : 36, points[points.size() - 2].point()))
        return;
    points.push_back(points.back());
    // A very long stroke keeps its shape with every other point.
    if (std::ssize(points) >= limits::pathPoints)
        std::erase_if(points, [index = 0](Position) mutable { return index++ % 2 == 1; });
}

void TerrainTool::move(const Pointer &pointer)
{
    if (!m_draft || !subject())
        return;
    if (m_brush)
        trace(*m_draft, pointer);
    else if (m_corner)
        m_draft->points.at(*m_corner) = positionAt(pointer.at);
    else if (!pointer.isWithin(4, m_start) || *m_draft != *subject())
        m_draft = moved(*subject(), {{}, positionAt(pointer.at - m_start)});
}

void TerrainTool::release(const Pointer & /*pointer*/)
{
    std::optional<Feature> draft = std::exchange(m_draft, std::nullopt);
    if (!draft)
        return;
    Path &points = draft->points;
    if (m_brush)
        points.erase(std::ranges::unique(points).begin(), points.end());
    if (m_brush && footprintOf(draft->kind) == Footprint::Patch)
        points = withSomeBreadth(points);
    if (points.size() >= leastPointsOf(draft->kind))
        m_game.run(putFeature(*draft));
    else
        m_game.refuse(hint());
}

bool TerrainTool::key(int key)
{
    if (key == Qt::Key_Space && m_draft && m_brush && isRuled(*m_brush)
        && std::ssize(m_draft->points) < limits::pathPoints)
        m_draft->points.push_back(m_draft->points.back());
    else if (key == Qt::Key_Escape && m_draft)
        cancel();
    else if (key == Qt::Key_Escape)
        setBrush(std::nullopt);
    else
        return key == Qt::Key_Space;
    return true;
}

void TerrainTool::turn(Angle angle)
{
    if (!subject() || m_draft)
        return;
    const Position centre =
        m_brush ? Position() : positionAt(Landform(*subject(), m_game.battle().scale()).centre);
    change(moved(*subject(), {centre, centre, angle}));
}

void TerrainTool::nudge(QPointF offset)
{
    if (subject() && !m_draft)
        change(moved(*subject(), {{}, positionAt(offset)}));
}

void TerrainTool::cancel()
{
    m_draft.reset();
    m_picked = {};
    emit subjectChanged();
}

void TerrainTool::paint(Canvas &canvas) const
{
    const Feature *shown = m_draft ? &*m_draft : m_game.battle().feature(m_picked);
    if (!shown)
        return;
    if (m_draft && subject() && m_draft != *subject())
        paintLandform(canvas, Landform(*shown, m_game.battle().scale()), m_game.view().terrain());
    if (m_brush)
        return;
    for (const Position point : shown->points)
        canvas.handle(point.point(), point.point());
}

QString TerrainTool::hint() const
{
    if (!m_brush)
        return Tr::tr(
            "Click terrain to pick it · Drag it, or one of its points · Q, E: turn · Delete: remove");
    if (footprintOf(m_brush->kind) == Footprint::Spot)
        return Tr::tr("Click to place it, or drag to turn it as you do · Esc: pick and change terrain");
    if (m_brush->kind == Terrain::Gate || m_brush->kind == Terrain::Breach)
        return Tr::tr("Drag along the part of a wall that it replaces · Esc: pick and change terrain");
    if (isRuled(*m_brush))
        return Tr::tr("Drag a straight line · Space or right click: corner · Esc: pick and change terrain");
    return footprintOf(m_brush->kind) == Footprint::Patch
        ? Tr::tr("Drag round its edge · Esc: pick and change terrain")
        : Tr::tr("Drag along it · Esc: pick and change terrain");
}

} // namespace sandtable

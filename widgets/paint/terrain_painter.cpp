#include "widgets/paint/terrain_painter.h"

#include "widgets/theme.h"

#include <QPainter>
#include <QPainterPath>
#include <QPainterPathStroker>
#include <QtMath>

#include <array>

namespace sandtable {

namespace {

constexpr double leastPixelsForDetail = 13;
constexpr QColor bank(0x86, 0x9a, 0x78);
constexpr QColor shadow(0, 0, 0, 55);

void fill(Canvas &canvas, const Curve &curve, QColor colour, const QPen &edge = Qt::NoPen)
{
    canvas.painter().setPen(edge);
    canvas.painter().setBrush(colour);
    canvas.painter().drawPolygon(canvas.pixels(curve));
}

QPen penOf(const Canvas &canvas, QColor colour, double width, Qt::PenCapStyle cap = Qt::RoundCap)
{
    return {colour, std::max(1.0, width * canvas.pixelsPerInch()), Qt::SolidLine, cap, Qt::RoundJoin};
}

void stroke(Canvas &canvas, const Curve &curve, const QPen &pen)
{
    QPolygonF line = canvas.pixels(curve);
    // Qt widens all of a river to paint one tile of it. Dashes must start from the true end, to match up.
    const double reach = pen.widthF() + 2;
    const auto isUnseen = [&](QPointF from, QPointF to) {
        return pen.style() == Qt::SolidLine
            && !QRectF(from, to)
                    .normalized()
                    .adjusted(-reach, -reach, reach, reach)
                    .intersects(canvas.window());
    };
    while (line.size() > 1 && isUnseen(line.back(), line[line.size() - 2]))
        line.removeLast();
    while (line.size() > 1 && isUnseen(line[0], line[1]))
        line.removeFirst();
    canvas.painter().setPen(pen);
    canvas.painter().drawPolyline(line);
}

/// The same number from 0 to 1 for the same place, so that neighbouring tiles agree.
double noise(int column, int row, int salt)
{
    double whole = 0;
    return std::abs(std::modf(std::sin((column * 41.37) + (row * 17.91) + (salt * 5.73)) * 9137.31, &whole));
}

/// Visits scattered points that are in view and inside the patch, from the top down.
void strew(Canvas &canvas, const Landform &patch, double pitch,
           const std::function<void(QPointF, double)> &visit)
{
    if (canvas.pixelsPerInch() < leastPixelsForDetail)
        return;
    const QRectF area = patch.box & canvas.visible();
    for (int row = qFloor(area.top() / pitch); row * pitch < area.bottom(); ++row) {
        for (int column = qFloor(area.left() / pitch); column * pitch < area.right(); ++column) {
            const QPointF place =
                QPointF(column + (0.8 * noise(column, row, 1)), row + (0.8 * noise(column, row, 2))) * pitch;
            if (encloses(patch.curve, place))
                visit(place, noise(column, row, 3));
        }
    }
}

void paintHill(Canvas &canvas, const Landform &hill)
{
    for (int level = 0; level < hill.contours; ++level)
        fill(canvas, hill.contour(level), QColor(0x9c, 0x74, 0x30, 44),
             QPen(QColor(0x86, 0x66, 0x30, 150), 1));
}

void paintWoods(Canvas &canvas, const Landform &woods)
{
    const bool detailed = canvas.pixelsPerInch() >= leastPixelsForDetail;
    fill(canvas, woods.curve, detailed ? QColor(0x86, 0x9c, 0x5e) : colourOf(Terrain::Woods));
    strew(canvas, woods, 0.46,
          [&](QPointF place, double variety) { canvas.tree(place, static_cast<int>(variety * 5.99)); });
}

void paintMarsh(Canvas &canvas, const Landform &marsh)
{
    fill(canvas, marsh.curve, colourOf(Terrain::Marsh));
    strew(canvas, marsh, 0.55, [&](QPointF place, double variety) {
        const double size = 0.11 + (0.06 * variety);
        stroke(canvas, {place - QPointF(size * 1.3, 0), place + QPointF(size * 1.3, 0)},
               penOf(canvas, QColor(0x6f, 0x9f, 0xb4), 0.025));
        for (const double lean : {-35.0, 0.0, 35.0})
            stroke(canvas, {place, place + heading(degrees(variety > 0.3 ? lean : 90)) * size},
                   penOf(canvas, QColor(0x55, 0x76, 0x4c), 0.018));
    });
}

void paintStone(Canvas &canvas, QPointF place, double variety)
{
    Curve stone;
    for (const double corner : {0, 80, 150, 215, 290})
        stone.push_back(place
                        + heading(degrees(corner + (variety * 900))) * (0.04 + (0.08 * variety * variety)));
    fill(canvas, stone, colourOf(Terrain::Breach), QPen(QColor(0x6e, 0x67, 0x54), 1));
}

/// Hachures run down its banks, as on a survey map.
void paintGully(Canvas &canvas, const Landform &gully)
{
    const QPen edge(QColor(0x6b, 0x55, 0x30, 190), 1.2);
    fill(canvas, gully.curve, colourOf(Terrain::Gully), edge);
    const double length = lengthOf(gully.curve);
    const int hachures = canvas.isRough() ? 0 : std::min(qRound(length / 0.25), 300);
    for (int i = 0; i < hachures; ++i) {
        const Curve piece = partOf(gully.curve, length * i / hachures, length * (i + 0.5) / hachures);
        const QPointF inwards =
            heading(bearing(piece.front(), piece.back()) + degrees(90)) * (i % 2 == 0 ? 0.32 : 0.18);
        stroke(canvas,
               {piece.front(),
                piece.front() + (gully.contains(piece.front() + inwards / 4) ? inwards : -inwards)},
               bank);
    }
}

void paintRough(Canvas &canvas, const Landform &rough)
{
    fill(canvas, rough.curve, colourOf(Terrain::Rough));
    strew(canvas, rough, 0.42, [&](QPointF place, double variety) { paintStone(canvas, place, variety); });
}

void paintBreach(Canvas &canvas, const Landform &breach)
{
    stroke(canvas, breach.curve,
           penOf(canvas, QColor(0x8d, 0x84, 0x68, 120), breach.width + 0.15, Qt::FlatCap));
    const double length = lengthOf(breach.curve);
    const int stones = std::min(qRound(length * (7 + (14 * breach.width))), 400);
    for (int i = 0; i < stones; ++i) {
        const QPointF onLine = partOf(breach.curve, 0, length * (i + 0.5) / stones).back();
        paintStone(
            canvas,
            onLine + heading(degrees(360 * noise(i, 0, 1))) * noise(i, 0, 2) * ((breach.width / 2) + 0.12),
            noise(i, 0, 3));
    }
}

void paintGate(Canvas &canvas, const Landform &gate)
{
    const QColor timber = colourOf(Terrain::Gate);
    const double thickness = std::min(gate.width * 0.8, 0.16);
    const QPointF first = gate.curve.front();
    const QPointF last = gate.curve.back();
    const QPointF leaf = (last - first) / 2;
    const Angle swing = degrees(gate.open ? 75 : 0);
    // The threshold covers any door that a picture has there.
    if (gate.open)
        stroke(canvas, gate.curve, penOf(canvas, colourOf(Terrain::Road), gate.width + 0.12, Qt::FlatCap));
    for (const Curve &door :
         {Curve{first, first + rotated(leaf, -swing)}, Curve{last, last - rotated(leaf, swing)}}) {
        stroke(canvas, door, penOf(canvas, timber.darker(220), thickness + 0.04, Qt::FlatCap));
        stroke(canvas, {door[0], door[0] + (door[1] - door[0]) * 0.95},
               penOf(canvas, timber, thickness, Qt::FlatCap));
    }
    const QSizeF pier(gate.width + 0.08, 0.18);
    for (const QPointF end : {first, last})
        fill(canvas, rectangleOutline(end, pier, bearing(first, last)), colourOf(Terrain::Wall).darker(120),
             QPen(colourOf(Terrain::Wall).darker(220), 1));
}

/// Cracks, and for the DM what is left of it.
void paintDamage(Canvas &canvas, const Landform &work)
{
    const Angle lie = bearing(work.curve.front(), work.curve.back());
    const double reach = (work.width / 2) + 0.06;
    for (const double share : {0.3, 0.65}) {
        const QPointF at = work.curve.front() + (work.curve.back() - work.curve.front()) * share;
        stroke(canvas,
               {at + rotated({-reach, 0.05}, lie), at + rotated({-reach / 4, -0.05}, lie),
                at + rotated({reach / 4, 0.05}, lie), at + rotated({reach, -0.05}, lie)},
               penOf(canvas, theme::ink, 0.035));
    }
    if (!work.text.isEmpty() && canvas.pixelsPerInch() >= 2 * leastPixelsForDetail)
        canvas.tag(work.text, work.centre, theme::caution);
}

void paintFord(Canvas &canvas, const Landform &ford, const std::vector<Landform> &all)
{
    const auto areaOf = [&](const Landform &landform) {
        QPainterPath path;
        path.addPolygon(canvas.pixels(landform.curve));
        return landform.isLine() ? QPainterPathStroker(penOf(canvas, {}, landform.width)).createStroke(path)
                                 : path;
    };
    QPainterPath shallows = areaOf(ford);
    const auto water = std::ranges::find_if(all, [&](const Landform &other) {
        return (other.kind == Terrain::River || other.kind == Terrain::Lake) && other.contains(ford.centre);
    });
    if (water != all.end())
        shallows = shallows.intersected(areaOf(*water));
    canvas.painter().fillPath(shallows, colourOf(Terrain::Ford));
    QPen stones = penOf(canvas, QColor(0x8d, 0x88, 0x74), 0.1);
    stones.setDashPattern({0.3, 2});
    stroke(canvas, ford.curve, stones);
}

void paintWork(Canvas &canvas, const Landform &work)
{
    const QColor colour = colourOf(work.kind);
    Curve cast = work.curve;
    for (QPointF &point : cast)
        point += QPointF(0.04, 0.06);
    stroke(canvas, cast, penOf(canvas, shadow, work.width + 0.04, Qt::SquareCap));
    stroke(canvas, work.curve, penOf(canvas, colour.darker(190), work.width + 0.04, Qt::SquareCap));
    stroke(canvas, work.curve, penOf(canvas, colour, work.width, Qt::SquareCap));
    // Joints in a wall, and stakes across an earthwork.
    QPen ticks =
        penOf(canvas, colour.darker(170), work.width * (work.kind == Terrain::Wall ? 1 : 2), Qt::FlatCap);
    ticks.setDashPattern(work.kind == Terrain::Wall ? QList<qreal>{0.12, 1.5} : QList<qreal>{0.09, 0.45});
    if (canvas.pixelsPerInch() >= leastPixelsForDetail)
        stroke(canvas, work.curve, ticks);
}

void paintBuilding(Canvas &canvas, const Landform &building)
{
    const Curve &c = building.curve;
    const QPointF cast(0.06, 0.09);
    const QPointF left = (c[0] + c[3]) / 2;
    const QPointF right = (c[1] + c[2]) / 2;
    const QPointF hip = (right - left) * std::min(0.5, norm(c[3] - c[0]) / 2.6 / norm(right - left));
    const QColor tile = colourOf(Terrain::Building);
    const QPen edge(tile.darker(190), 1);
    fill(canvas, {c[0] + cast, c[1] + cast, c[2] + cast, c[3] + cast}, shadow);
    fill(canvas, c, tile.darker(112), edge);
    fill(canvas, {c[0], c[1], right - hip, left + hip}, tile.lighter(112), edge);
    fill(canvas, {c[3], c[2], right - hip, left + hip}, tile.darker(128), edge);
}

void paintLabel(Canvas &canvas, const Landform &label)
{
    QFont font = theme::font(100, QFont::DemiBold);
    font.setItalic(true);
    QPainterPath words;
    words.addText(0, 0, font, label.text);
    words.translate(-words.boundingRect().center());
    const QPointF at = canvas.pixel(label.centre);
    const double size = canvas.pixelsPerInch() * 0.0034;
    words = QTransform()
                .translate(at.x(), at.y())
                .rotate(bearing(label.curve[3], label.curve[0]).units())
                .scale(size, size)
                .map(words);
    canvas.painter().strokePath(words, penOf(canvas, QColor(0xe6, 0xe3, 0xc2, 200), 0.07));
    canvas.painter().fillPath(words, colourOf(Terrain::Label));
}

void paintAsSeen(Canvas &canvas, const Landform &landform, const std::vector<Landform> &all)
{
    const QColor colour = colourOf(landform.kind);
    switch (landform.kind) {
    case Terrain::Hill:
        paintHill(canvas, landform);
        break;
    case Terrain::Gully:
        paintGully(canvas, landform);
        break;
    case Terrain::Rough:
        paintRough(canvas, landform);
        break;
    case Terrain::Marsh:
        paintMarsh(canvas, landform);
        break;
    case Terrain::Woods:
        paintWoods(canvas, landform);
        break;
    case Terrain::Lake:
        fill(canvas, landform.curve, colour, penOf(canvas, bank, 0.07));
        break;
    case Terrain::River:
    case Terrain::Road:
        stroke(canvas, landform.curve,
               penOf(canvas, landform.kind == Terrain::River ? bank : colour.darker(135),
                     (landform.width * 1.08) + 0.05));
        stroke(canvas, landform.curve, penOf(canvas, colour, landform.width));
        break;
    case Terrain::Ford:
        paintFord(canvas, landform, all);
        break;
    case Terrain::Entrenchment:
    case Terrain::Wall:
        paintWork(canvas, landform);
        break;
    case Terrain::Gate:
        paintGate(canvas, landform);
        break;
    case Terrain::Breach:
        paintBreach(canvas, landform);
        break;
    case Terrain::Building:
        paintBuilding(canvas, landform);
        break;
    case Terrain::Mark:
        stroke(canvas, landform.curve, penOf(canvas, colour, landform.width));
        break;
    case Terrain::Label:
        paintLabel(canvas, landform);
        break;
    }
}

} // namespace

QColor colourOf(Terrain kind)
{
    constexpr std::array<QRgb, 16> colours = {0xb39c66, 0xa89670, 0xbdb58e, 0xabbf9f, 0x5f8547, 0x8ab4cb,
                                              0x8ab4cb, 0xbbd3d2, 0xe0cf9f, 0x8f6f47, 0xaaa69c, 0x8a5a2b,
                                              0x9a937c, 0xb98a5e, 0xb3261e, 0x4a4030};
    return colours.at(static_cast<std::size_t>(kind));
}

void paintLandform(Canvas &canvas, const Landform &landform, const std::vector<Landform> &all)
{
    // An open gate's leaves stand out from its line.
    const double reach = landform.open ? lengthOf(landform.curve) / 2 : 0;
    if (!landform.box.adjusted(-reach, -reach, reach, reach).intersects(canvas.visible()))
        return;

    canvas.painter().setOpacity(landform.secret && landform.kind != Terrain::Gate ? 0.5 : 1);
    paintAsSeen(canvas, landform, all);
    canvas.painter().setOpacity(1);
    if (landform.secret) {
        Curve edge = landform.curve;
        if (!landform.isLine())
            edge.push_back(edge.front());
        stroke(canvas, edge, QPen(theme::secret, 2, Qt::DashLine));
    }
    if (landform.damaged)
        paintDamage(canvas, landform);
}

} // namespace sandtable

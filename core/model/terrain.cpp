#include "core/model/terrain.h"

#include "core/base/limits.h"
#include "core/base/tr.h"
#include "core/geometry/outline.h"

namespace sandtable {

namespace {

/// How wide that contour is beside the foot of its hill.
double shareOf(int level, int contours)
{
    return 1 - (level / (contours + 0.4));
}

Outline spotOutline(const Feature &feature, const Scale &scale)
{
    const QSizeF size = feature.kind == Terrain::Building
        ? QSizeF(scale.onTable(feature.frontage).units(), scale.onTable(feature.depth).units())
        : QSizeF(0.3 * static_cast<double>(feature.text.size() + 1), 0.6);
    return rectangleOutline(feature.points.front().point(), size, feature.facing);
}

void editGround(Form &form, const QString &key, const QString &label, Distance &distance, const Scale &scale)
{
    Ground ground{distance, scale.ground.unit};
    form.parsed(key, label, ground, ground.text(), parseGround);
    distance = ground.distance;
}

} // namespace

Footprint footprintOf(Terrain kind)
{
    if (kind >= Terrain::Building && kind != Terrain::Mark)
        return Footprint::Spot;
    return kind <= Terrain::Lake ? Footprint::Patch : Footprint::Line;
}

bool isStraight(Terrain kind)
{
    return kind >= Terrain::Entrenchment && kind <= Terrain::Breach;
}

bool isStructure(Terrain kind)
{
    return kind == Terrain::Wall || kind == Terrain::Gate;
}

std::size_t leastPointsOf(Terrain kind)
{
    if (footprintOf(kind) == Footprint::Spot)
        return 1;
    return footprintOf(kind) == Footprint::Line ? 2 : 3;
}

Choices terrainChoices()
{
    return {{"hill", Tr::tr("Hill")},          {"gully", Tr::tr("Gully")},
            {"rough", Tr::tr("Rough")},        {"marsh", Tr::tr("Marsh")},
            {"woods", Tr::tr("Woods")},        {"lake", Tr::tr("Lake")},
            {"river", Tr::tr("River")},        {"ford", Tr::tr("Ford")},
            {"road", Tr::tr("Road")},          {"entrenchment", Tr::tr("Entrenchment")},
            {"wall", Tr::tr("Wall")},          {"gate", Tr::tr("Gate")},
            {"breach", Tr::tr("Breach")},      {"building", Tr::tr("Building")},
            {"mark", Tr::tr("Freehand mark")}, {"label", Tr::tr("Label")}};
}

QString nameOf(Terrain kind)
{
    static const Choices kinds = terrainChoices();
    return kinds.at(static_cast<std::size_t>(kind)).label;
}

Feature makeFeature(Terrain kind)
{
    static const std::map<Terrain, double> widths = {
        {Terrain::River, 1},   {Terrain::Ford, 1.2},  {Terrain::Road, 0.4},    {Terrain::Entrenchment, 0.2},
        {Terrain::Wall, 0.15}, {Terrain::Gate, 0.15}, {Terrain::Breach, 0.15}, {Terrain::Mark, 0.06}};
    Feature feature{.kind = kind};
    if (const auto width = widths.find(kind); width != widths.end())
        feature.width = inches(width->second);
    if (kind == Terrain::Label)
        feature.text = Tr::tr("Label");
    if (kind == Terrain::Gate)
        feature.structure = 10;
    return feature;
}

void setOpen(Feature &gate, bool open)
{
    gate.open = open;
    gate.secret = gate.secret && !open;
}

void editFeature(Form &form, Feature &feature, const Scale &scale)
{
    if (footprintOf(feature.kind) == Footprint::Line)
        form.amount("line_width", Tr::tr("Width (″)"), feature.width, inches(0.02), inches(100));
    if (feature.kind == Terrain::Hill)
        form.integer("contours", Tr::tr("Contours"), feature.contours, 1, limits::contours);
    if (feature.kind == Terrain::Label)
        form.text("text", Tr::tr("Text"), feature.text);
    if (feature.kind == Terrain::Building) {
        editGround(form, "frontage", Tr::tr("Length"), feature.frontage, scale);
        editGround(form, "depth", Tr::tr("Depth"), feature.depth, scale);
    }
    if (isStructure(feature.kind)) {
        form.integer("structure", Tr::tr("Structure points"), feature.structure, 1, limits::structurePoints);
        if (feature.id)
            form.integer("damage", Tr::tr("Points lost"), feature.damage, 0, feature.structure - 1);
        feature.damage = std::min(feature.damage, feature.structure - 1);
        form.flag("tall", Tr::tr("Up to the roof"), feature.tall).hint =
            Tr::tr("Nobody sees or shoots over it, as in a dungeon");
    }
    if (bool open = feature.open;
        feature.kind == Terrain::Gate && form.flag("open", Tr::tr("Open", "of a gate"), open).given)
        setOpen(feature, open);
    form.flag("secret", Tr::tr("DM only"), feature.secret).hint =
        Tr::tr("It counts in the rules, but the players are not shown it");
}

QRectF roughBounds(const Feature &feature, const Scale &scale)
{
    const double margin = feature.width.units() / 2;
    return bounds(footprintOf(feature.kind) == Footprint::Spot ? spotOutline(feature, scale)
                                                               : curveOf(feature.points))
        .adjusted(-margin, -margin, margin, margin);
}

Landform::Landform(const Feature &feature, const Scale &scale)
    : id(feature.id)
    , kind(feature.kind)
    , width(feature.width.units())
    , contours(feature.contours)
    , text(feature.text)
    , secret(feature.secret)
    , open(feature.open)
    , tall(feature.tall && isStructure(feature.kind) && !feature.open)
    , damaged(feature.damage > 0)
    , box(roughBounds(feature, scale))
{
    for (const Position point : feature.points) {
        curve.push_back(point.point());
        centre += point.point() / static_cast<double>(feature.points.size());
    }
    if (footprintOf(kind) == Footprint::Spot) {
        curve = spotOutline(feature, scale);
    } else if (!isStraight(kind)) {
        curve = smoothed(std::move(curve), !isLine());
    }
}

bool Landform::contains(QPointF point) const
{
    return box.contains(point) && (isLine() ? passesWithin(curve, point, width / 2) : encloses(curve, point));
}

QPointF Landform::asOnFoot(QPointF point, int level) const
{
    return centre + (point - centre) / shareOf(level, contours);
}

Curve Landform::contour(int level) const
{
    Curve ring = curve;
    for (QPointF &point : ring)
        point = centre + (point - centre) * shareOf(level, contours);
    return ring;
}

} // namespace sandtable

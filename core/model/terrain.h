#pragma once

#include "core/base/form.h"
#include "core/base/ids.h"
#include "core/geometry/curve.h"
#include "core/scale/scale.h"

#include <QRectF>

namespace sandtable {

/// In the order that they lie on one another: a road over a river is a bridge.
enum class Terrain {
    Hill,
    Gully,
    Rough,
    Marsh,
    Woods,
    Lake,
    River,
    Ford,
    Road,
    Entrenchment,
    Wall,
    Gate,
    Breach,
    Building,
    Mark,
    Label
};

enum class Footprint { Patch, Line, Spot };

Footprint footprintOf(Terrain kind);
/// Its corners stay sharp.
bool isStraight(Terrain kind);
/// It has structure points, and can be breached.
bool isStructure(Terrain kind);
std::size_t leastPointsOf(Terrain kind);
Choices terrainChoices();
QString nameOf(Terrain kind);

/// One piece of terrain.
struct Feature
{
    FeatureId id = {};
    Terrain kind = Terrain::Woods;
    Path points = {}; ///< Round a patch, along a line, or the one place of a spot.
    Length width = inches(0.5); ///< Of a line.
    int contours = 3;
    Angle facing = {};
    Distance frontage = yards(12); ///< A building is measured on the ground, so it follows the scale.
    Distance depth = yards(7);
    QString text = {};
    bool secret = false; ///< It counts, but the players are not shown it.
    bool open = false;
    bool tall = false; ///< It reaches the roof, so nobody sees over it.
    int structure = 30;
    int damage = 0;

    bool operator==(const Feature &) const = default;
};

/// With the usual width for its kind, and no points.
Feature makeFeature(Terrain kind);
/// A secret door is found once it is opened.
void setOpen(Feature &gate, bool open);
void editFeature(Form &form, Feature &feature, const Scale &scale);

/// A feature's shape on the table. The rules and the painter share it, so what is seen is what counts.
struct Landform
{
    Landform(const Feature &feature, const Scale &scale);

    bool operator==(const Landform &) const = default;
    bool isLine() const { return footprintOf(kind) == Footprint::Line; }
    bool contains(QPointF point) const;
    /// The nth contour of a hill, from 0 for its foot.
    Curve contour(int level) const;
    /// Where a point would lie if that contour were stretched to be its foot.
    QPointF asOnFoot(QPointF point, int level) const;

    FeatureId id;
    Terrain kind;
    Curve curve; ///< Its edge, or the middle of a line.
    double width;
    int contours;
    QString text;
    bool secret;
    bool open;
    bool tall;
    bool damaged;
    QPointF centre;

    QRectF box;
};

/// Around all that the feature could cover, without working out its shape.
QRectF roughBounds(const Feature &feature, const Scale &scale);

} // namespace sandtable

#pragma once

#include "core/geometry/position.h"

#include <optional>

namespace sandtable {

/// A line through any number of points, in table inches. Closed, it is a polygon that need not be convex.
using Curve = std::vector<QPointF>;

/// With its corners cut three times over. It stays within the hull of the points, and an open one keeps its
/// ends.
Curve smoothed(Curve curve, bool closed);
bool encloses(const Curve &polygon, QPointF point);
double distanceToSegment(QPointF from, QPointF to, QPointF point);
double distanceToCurve(const Curve &curve, QPointF point);
bool passesWithin(const Curve &curve, QPointF point, double reach);
double lengthOf(const Curve &curve);
/// How many inches along the curve it comes nearest to the point.
double nearestAlong(const Curve &curve, QPointF point);
/// The part between two distances along it, which are kept within its ends.
Curve partOf(const Curve &curve, double from, double to);
Curve curveOf(const Path &path);
Path pathOf(const Curve &curve);
/// How far along the first segment the second crosses it, from 0 to 1.
std::optional<double> crossing(QPointF from, QPointF to, QPointF otherFrom, QPointF otherTo);

} // namespace sandtable

#pragma once

#include "core/base/form.h"
#include "core/model/edit.h"

#include <QLineF>

namespace sandtable {

/// What a map file holds, in its own units: squares if it has any, and otherwise pixels.
struct MapPlan
{
    Picture picture = {}; ///< A plan may be walls alone.
    int pixelsAcross = 0;
    QSizeF size = {};
    bool inSquares = false;
    std::vector<Feature> terrain = {}; ///< As if a square were an inch.
};

/// Asks how large the map is, and returns the action that lays it and fits the table to it.
Action layMap(Form &form, const MapPlan &plan, const Battle &battle);
Action removeBackdrop();

/// Each asks what it needs, and returns the action that scales the battle's picture.
Action resizeBackdrop(Form &form, const Battle &battle);
/// `line` was drawn on the picture, along something whose real length is known.
Action scaleBackdropByDistance(Form &form, const Battle &battle, QLineF line);
/// `line` joins two corners of the picture's squares, or the centres of two of its hexes.
Action scaleBackdropByGrid(Form &form, const Battle &battle, QLineF line);

} // namespace sandtable

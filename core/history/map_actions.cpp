#include "core/history/map_actions.h"

#include "core/base/limits.h"
#include "core/base/tr.h"
#include "core/model/forms.h"
#include "core/model/walls.h"

namespace sandtable {

namespace {

/// To the picture, or as much larger as keeps every counter on it.
void fitTable(Setup &setup, QPointF farCorner, const Battle &battle)
{
    setup.width = std::max(inches(farCorner.x()), inches(2));
    setup.depth = std::max(inches(farCorner.y()), inches(2));
    const auto toHold = [](Length side, Length place) {
        return place <= side ? side : std::min(place + inches(1), limits::tableSide);
    };
    for (const auto &[id, unit] : battle.units()) {
        setup.width = toHold(setup.width, unit->pose.at.x);
        setup.depth = toHold(setup.depth, unit->pose.at.y);
    }
}

/// Keeps the feature on the same part of a picture that moves from one place to the other.
Feature carried(Feature feature, const QRectF &from, const QRectF &to)
{
    const double factor = to.width() / from.width();
    for (Position &point : feature.points)
        point = positionAt(to.topLeft() + (point.point() - from.topLeft()) * factor);
    feature.width = std::max(feature.width.scaled(factor), inches(0.02));
    return feature;
}

/// `setup` is the battle's, with its picture in a new place.
Action moveBackdrop(Form &form, const Battle &battle, Setup setup)
{
    // Walls that only the DM sees were most likely traced over the picture.
    bool carry =
        std::ranges::any_of(battle.terrain(), [](const auto &entry) { return entry.second->secret; });
    if (!battle.terrain().empty())
        form.flag("carry", Tr::tr("The terrain moves and grows with the picture"), carry);
    return [setup = std::move(setup), carry](Edit &edit) {
        const Setup &old = edit.battle().setup();
        Setup next = setup;
        for (const auto &[id, feature] : carry ? edit.battle().terrain() : Records<Feature>())
            edit.put(carried(*feature, old.backdrop.area(), next.backdrop.area()));
        fitTable(next, next.backdrop.area().bottomRight(), edit.battle());
        // Other ground now lies under the clearings.
        if (next.backdrop != old.backdrop)
            next.fog.edges.clear();
        edit.put(std::move(next));
        edit.log({"picture-scaled"});
        return Status();
    };
}

/// Returns table inches for each of the plan's squares.
double askSquare(Form &form, Scale &scale, bool tableIsEmpty)
{
    // Armies that are laid out already need the room that they have.
    Ground square = tableIsEmpty ? Ground{feet(5), GroundUnit::Feet} : scale.ground;
    Field &field =
        form.parsed("square", Tr::tr("A square of the map is"), square, square.exactText(), parseGround);
    field.choices = {{"5 ft", "5 ft"}, {"10 ft", "10 ft"}, {"1.5 m", "1.5 m"}, {"10 yd", "10 yd"}};
    bool adopt = tableIsEmpty;
    form.flag("adopt", Tr::tr("Change the ground scale, so that a square is an inch"), adopt);
    if (adopt) {
        scale.ground = square;
        scale.figureRatio = square.distance <= feet(10) ? 1 : scale.figureRatio;
        form.integer("ratio", Tr::tr("Figures to a counter"), scale.figureRatio, 1, limits::figures);
    }
    return square.distance / scale.ground.distance;
}

Length offsetOnGrid(double offset, double period)
{
    // A picture that begins on a line, but for the slip of a hand, is not pushed a whole cell in.
    return inches(offset - (period * std::floor((offset / period) + 0.1)));
}

} // namespace

Action layMap(Form &form, const MapPlan &plan, const Battle &battle)
{
    Scale scale = battle.scale();
    Length width = battle.setup().width;
    if (plan.inSquares)
        width = inches(std::min(plan.size.width() * askSquare(form, scale, battle.units().empty()), 1e9));
    else
        form.amount("map_width", Tr::tr("Width on the table (″)"), width, inches(2), limits::tableSide);
    bool clear = true;
    if (!battle.terrain().empty())
        form.flag("clear", Tr::tr("Remove the terrain that is there now"), clear);
    bool cover = battle.setup().fog.isOn();
    form.flag("fog", Tr::tr("Cover it all with fog"), cover);

    return [=](Edit &edit) {
        const QRectF area(QPointF(), plan.size * (width.units() / plan.size.width()));
        Setup setup = edit.battle().setup();
        setup.scale = scale;
        setup.backdrop = plan.picture
            ? Backdrop{plan.picture, plan.pixelsAcross, {}, width, inches(area.height())}
            : Backdrop();
        fitTable(setup, area.bottomRight(), edit.battle());
        setup.fog = cover ? Fog{inches(1), 1, 1} : Fog();
        if (plan.inSquares) {
            setup.gridShape = GridShape::Squares;
            setup.gridSquare = std::clamp(width.scaled(1 / plan.size.width()), inches(0.1), inches(100));
        }
        if (clear)
            clearTerrain(edit);
        for (const Feature &feature : plan.terrain)
            edit.put(carried(feature, {QPointF(), plan.size}, area));
        edit.put(std::move(setup));
        edit.log({"picture-laid"});
        edit.allowCrowding();
        return Status();
    };
}

Action removeBackdrop()
{
    return [](Edit &edit) {
        Setup setup = edit.battle().setup();
        setup.backdrop = {};
        edit.put(std::move(setup));
        edit.log({"picture-removed"});
        return Status();
    };
}

Action resizeBackdrop(Form &form, const Battle &battle)
{
    using Pixels = Quantity<struct PixelsTag, 1000>;
    Setup setup = battle.setup();
    Backdrop &backdrop = setup.backdrop;
    Length width = backdrop.width;
    form.amount("map_width", Tr::tr("Width on the table (″)"), width, inches(2), limits::tableSide);
    auto cell = Pixels::of(backdrop.pixelsAcross * (setup.gridSquare / width));
    if (form.amount("cell_pixels", Tr::tr("Or, pixels across a grid cell"), cell, Pixels::of(1),
                    Pixels::of(limits::pictureSide))
            .given)
        width = setup.gridSquare.scaled(backdrop.pixelsAcross / cell.units());
    backdrop = backdrop.scaled(width / backdrop.width);
    form.amount("left", Tr::tr("From the left (″)"), backdrop.corner.x, -limits::tableSide,
                limits::tableSide);
    form.amount("top", Tr::tr("From the top (″)"), backdrop.corner.y, -limits::tableSide, limits::tableSide);
    return moveBackdrop(form, battle, std::move(setup));
}

Action scaleBackdropByDistance(Form &form, const Battle &battle, QLineF line)
{
    Setup setup = battle.setup();
    Ground ground = setup.scale.onGround(inches(line.length()));
    form.parsed("distance", Tr::tr("On the ground, that line is"), ground, ground.text(), parseDistance);
    setup.backdrop =
        setup.backdrop.scaled(std::min(ground.distance / setup.scale.ground.distance / line.length(), 1e6));
    return moveBackdrop(form, battle, std::move(setup));
}

Action scaleBackdropByGrid(Form &form, const Battle &battle, QLineF line)
{
    Setup setup = battle.setup();
    form.option("grid_shape", Tr::tr("The picture has"), setup.gridShape, gridShapeChoices());
    const Grid grid = setup.cells();
    const double span = grid.isHex() ? line.length() : std::max(std::abs(line.dx()), std::abs(line.dy()));
    int cells = std::max(1, qRound(span / grid.pitch.units()));
    form.integer("cells",
                 grid.isHex() ? Tr::tr("Steps between the line’s ends")
                              : Tr::tr("Squares that the line spans, across or down"),
                 cells, 1, 10'000);

    const double factor = cells * grid.pitch.units() / span;
    const QPointF onPicture = (line.p1() - setup.backdrop.corner.point()) * factor;
    const QPointF corner = (grid.isHex() ? grid.centreOf({}) : QPointF()) - onPicture;
    setup.backdrop = setup.backdrop.scaled(factor);
    setup.backdrop.corner = {offsetOnGrid(corner.x(), grid.period().width()),
                             offsetOnGrid(corner.y(), grid.period().height())};
    setup.grid = true;
    return moveBackdrop(form, battle, std::move(setup));
}

} // namespace sandtable

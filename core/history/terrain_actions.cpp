#include "core/history/terrain_actions.h"

#include "core/base/tr.h"
#include "core/model/walls.h"

#include <array>

namespace sandtable {

namespace {

/// How many of each there are to a table of 48" by 36".
struct Recipe
{
    int hills;
    int woods;
    int marshes;
    int rough;
    int farms;
    bool river;
};

constexpr std::array<Recipe, 5> recipes = {{
    {1, 3, 0, 1, 4, false},
    {1, 11, 0, 2, 1, false},
    {6, 2, 0, 4, 1, false},
    {0, 2, 8, 1, 1, true},
    {3, 3, 1, 1, 2, true},
}};

class Landscaper
{
public:
    Landscaper(Edit &edit, int seed)
        : m_edit(edit)
        , m_table(edit.battle().setup().table())
        , m_dice({static_cast<std::uint64_t>(seed), 0})
    {}

    void lay(const Recipe &recipe);

private:
    double between(double least, double most)
    {
        return least + ((most - least) * (m_dice.total(oneDie(1000), {}) - 1) / 999);
    }
    Curve wander(QPointF from, QPointF to, double sway);
    void add(Terrain kind, const Curve &points, Angle facing = {});
    std::optional<QPointF> clearing(double radius);
    void scatter(Terrain kind, int perTable, double least, double most);
    void addFarm();
    int countFor(int perTable) const
    {
        return qRound(perTable * std::clamp(m_table.width() * m_table.height() / (48 * 36), 0.5, 30.0));
    }

    Edit &m_edit;
    QRectF m_table;
    Roller m_dice;
    std::vector<Curve> m_lines;
    std::vector<std::pair<QPointF, double>> m_discs;
};

Curve Landscaper::wander(QPointF from, QPointF to, double sway)
{
    constexpr int legs = 8;
    const QPointF across = rotated(to - from, degrees(90)) / norm(to - from);
    Curve points;
    for (int i = 0; i <= legs; ++i)
        points.push_back(from + (to - from) * i / legs + across * between(-sway, sway));
    return points;
}

void Landscaper::add(Terrain kind, const Curve &points, Angle facing)
{
    Feature feature = makeFeature(kind);
    feature.points = pathOf(points);
    feature.facing = facing;
    m_edit.put(std::move(feature));
}

std::optional<QPointF> Landscaper::clearing(double radius)
{
    for (int attempt = 0; attempt < 40; ++attempt) {
        const QPointF place{m_table.width() * between(0.06, 0.94), m_table.height() * between(0.08, 0.92)};
        if (std::ranges::all_of(
                m_lines, [&](const Curve &line) { return distanceToCurve(line, place) > radius + 0.6; })
            && std::ranges::all_of(
                m_discs, [&](const auto &disc) { return norm(disc.first - place) > radius + disc.second; }))
            return m_discs.emplace_back(place, radius).first;
    }
    return std::nullopt;
}

void Landscaper::scatter(Terrain kind, int perTable, double least, double most)
{
    constexpr int corners = 10;
    for (int count = countFor(perTable); count > 0; --count) {
        const double radius = between(least, most);
        const Angle lie = degrees(between(0, 180));
        const std::optional<QPointF> centre = clearing(radius);
        Curve points;
        for (int i = 0; centre && i < corners; ++i) {
            const QPointF spoke = heading(degrees(360.0 * i / corners)) * radius * between(0.8, 1.15);
            points.push_back(*centre + rotated({spoke.x(), spoke.y() * 0.72}, lie));
        }
        if (centre)
            add(kind, points);
    }
}

void Landscaper::addFarm()
{
    const double yard = m_edit.battle().scale().onTable(Feature().frontage).units();
    const std::optional<QPointF> centre = clearing(yard * 2.2);
    if (!centre)
        return;
    const Angle lie = degrees(std::round(between(0, 359)));
    const auto at = [&](double x, double y) { return *centre + rotated({x * yard, y * yard}, lie); };
    add(Terrain::Building, {at(0, -0.8)}, lie);
    add(Terrain::Building, {at(-1, 0.2)}, normalised(lie + degrees(90)));
    add(Terrain::Wall, {at(0.6, -0.8), at(1.5, -0.8), at(1.5, 1.3), at(0.2, 1.3)});
}

void Landscaper::lay(const Recipe &recipe)
{
    const double width = m_table.width();
    const double depth = m_table.height();
    const Curve road =
        wander({width * between(0.3, 0.7), -1}, {width * between(0.3, 0.7), depth + 1}, width / 40);
    add(Terrain::Road, m_lines.emplace_back(road));
    if (recipe.river) {
        const Curve river =
            wander({-1, depth * between(0.3, 0.7)}, {width + 1, depth * between(0.3, 0.7)}, depth / 14);
        add(Terrain::River, m_lines.emplace_back(river));
        // The middle of a leg stays on the curve when its corners are cut.
        const std::size_t leg = road[4].x() > width / 2 ? 1 : 6;
        const QPointF middle = (river[leg] + river[leg + 1]) / 2;
        const QPointF across = heading(bearing(river[leg], river[leg + 1]) + degrees(90)) * 0.6;
        add(Terrain::Ford, {middle - across, middle + across});
    }
    scatter(Terrain::Hill, recipe.hills, 4, 7);
    for (int count = countFor(recipe.farms); count > 0; --count)
        addFarm();
    scatter(Terrain::Woods, recipe.woods, 3, 5.5);
    scatter(Terrain::Marsh, recipe.marshes, 2.5, 4.5);
    scatter(Terrain::Rough, recipe.rough, 2, 3.5);
}

} // namespace

Action putFeature(Feature feature)
{
    return [feature = std::move(feature)](Edit &edit) {
        edit.log({feature.id ? "terrain-edited" : "terrain-drawn", {{"terrain", nameOf(feature.kind)}}});
        alterTerrain(edit, [&] {
            if (!feature.id && (feature.kind == Terrain::Gate || feature.kind == Terrain::Breach)
                && !feature.points.empty())
                setIntoWall(edit, feature);
            else
                edit.put(feature);
        });
        return Status();
    };
}

Action swingGate(FeatureId id)
{
    return [id](Edit &edit) {
        Feature gate = *edit.battle().terrain().at(id);
        setOpen(gate, !gate.open);
        edit.log({gate.open ? "gate-opened" : "gate-shut"});
        edit.put(std::move(gate));
        return Status();
    };
}

Action removeFeature(FeatureId id)
{
    return [id](Edit &edit) {
        if (const Feature *feature = edit.battle().feature(id))
            edit.log({"terrain-removed", {{"terrain", nameOf(feature->kind)}}});
        alterTerrain(edit, [&] { edit.remove(id); });
        return Status();
    };
}

Choices countryChoices()
{
    return {{"farmland", Tr::tr("Farmland")},   {"forest", Tr::tr("Forest")},
            {"hills", Tr::tr("Hills")},         {"fen", Tr::tr("Fen")},
            {"valley", Tr::tr("River valley")}, {"bare", Tr::tr("Bare table")}};
}

Action generateBattlefield(Country country, int seed)
{
    return [country, seed](Edit &edit) {
        edit.log({"terrain-generated", {{"seed", seed}}});
        clearTerrain(edit);
        if (country != Country::Bare)
            Landscaper(edit, seed).lay(recipes.at(static_cast<std::size_t>(country)));
        return Status();
    };
}

} // namespace sandtable

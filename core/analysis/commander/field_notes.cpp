#include "core/analysis/commander/field_notes.h"

#include "core/analysis/commander/duel.h"
#include "core/rules/line_of_sight.h"

#include <QtMath>

#include <array>
#include <limits>
#include <queue>

namespace sandtable {

namespace {

constexpr double mostCells = 6000;
constexpr double unknownCost = -1;
constexpr double endless = std::numeric_limits<double>::infinity();
constexpr std::array<QPoint, 8> steps = {
    {{1, 0}, {1, 1}, {0, 1}, {-1, 1}, {-1, 0}, {-1, -1}, {0, -1}, {1, -1}}};

/// A way round it would use the secret, and show it to the players.
Battle withoutSecretTerrain(Battle battle)
{
    Change change;
    for (const auto &[id, feature] : battle.terrain()) {
        if (feature->secret)
            change.terrain[id] = {feature, nullptr};
    }
    battle.apply(change);
    return battle;
}

double worthOf(const Situation &situation, Procedure::Role role)
{
    const Procedure *procedure = rulesOf(situation.battle).procedure(role);
    Form form;
    const Result<Preparation> preparation =
        procedure && procedure->fit(situation) > 0 ? procedure->prepare(situation, form) : Error();
    return preparation ? preparation->worth : 0;
}

} // namespace

FieldNotes::FieldNotes(Battle battle, const Library &library)
    : m_battle(withoutSecretTerrain(std::move(battle)))
    , m_library(library)
    , m_walker{.creature = ordinaryMan()}
    , m_pitch(std::max(
          1.0, std::sqrt(m_battle.setup().width.units() * m_battle.setup().depth.units() / mostCells)))
    , m_columns(std::max(1, qFloor(m_battle.setup().width.units() / m_pitch)))
    , m_rows(std::max(1, qFloor(m_battle.setup().depth.units() / m_pitch)))
{}

FieldNotes::Harm FieldNotes::harm(UnitId unit, UnitId target)
{
    if (const auto known = m_harms.constFind({unit.value, target.value}); known != m_harms.cend())
        return *known;
    if (const Result<Battle> duel = duelOf(m_battle, unit, target)) {
        const Situation situation{*duel, m_library, {duel->unit(unit), duel->unit(target)}, true};
        m_harms[{unit.value, target.value}] = {worthOf(situation, Procedure::Role::Melee),
                                               worthOf(situation, Procedure::Role::Shot)};
    }
    return m_harms[{unit.value, target.value}];
}

int FieldNotes::cellAt(Position at) const
{
    return (std::clamp(qFloor(at.y.units() / m_pitch), 0, m_rows - 1) * m_columns)
        + std::clamp(qFloor(at.x.units() / m_pitch), 0, m_columns - 1);
}

Position FieldNotes::centreOf(int cell) const
{
    const auto [row, column] = std::div(cell, m_columns);
    return positionAt(QPointF(column + 0.5, row + 0.5) * m_pitch);
}

bool FieldNotes::canSee(const Unit &viewer, const Unit &target)
{
    if (m_battle.terrain().empty())
        return true;
    const int from = cellAt(viewer.pose.at);
    const int to = cellAt(target.pose.at);
    const std::pair key((from * 3) + static_cast<int>(viewer.level),
                        (to * 3) + static_cast<int>(target.level));
    if (const auto known = m_sights.constFind(key); known != m_sights.cend())
        return *known;
    return m_sights[key] =
               !obstacleBetween(m_battle, centreOf(from), viewer.level, centreOf(to), target.level, m_pitch);
}

double FieldNotes::stepCost(int cell, int direction)
{
    m_stepCosts.resize(static_cast<std::size_t>(m_columns) * static_cast<std::size_t>(m_rows) * steps.size(),
                       unknownCost);
    double &cost =
        m_stepCosts[(static_cast<std::size_t>(cell) * steps.size()) + static_cast<std::size_t>(direction)];
    if (cost == unknownCost) {
        const QPoint step = steps.at(static_cast<std::size_t>(direction));
        const QPoint next = QPoint(cell % m_columns, cell / m_columns) + step;
        const Path way = {centreOf(cell), centreOf((next.y() * m_columns) + next.x())};
        const Toll toll = QRect(0, 0, m_columns, m_rows).contains(next)
            ? rulesOf(m_battle).toll(m_battle, m_walker, way)
            : Toll{{}, "edge"};
        cost = toll.barredBy.isEmpty() ? (pathLength(way) + toll.extra).units() : endless;
    }
    return cost;
}

FieldNotes::Route FieldNotes::search(int from, int to)
{
    struct Reached
    {
        double cost = endless;
        int direction = -1;
    };
    std::vector<Reached> reached(static_cast<std::size_t>(m_columns) * static_cast<std::size_t>(m_rows));
    const auto at = [&](int cell) -> Reached & { return reached[static_cast<std::size_t>(cell)]; };
    const auto offsetOf = [&](int direction) {
        return (steps.at(static_cast<std::size_t>(direction)).y() * m_columns)
            + steps.at(static_cast<std::size_t>(direction)).x();
    };
    const auto toGo = [&](int cell) { return norm(centreOf(cell).point() - centreOf(to).point()); };
    std::priority_queue<std::pair<double, int>, std::vector<std::pair<double, int>>, std::greater<>> open;
    open.emplace(toGo(from), from);
    at(from).cost = 0;
    int nearest = from;
    while (!open.empty() && nearest != to) {
        const auto [estimate, cell] = open.top();
        open.pop();
        nearest = toGo(cell) < toGo(nearest) ? cell : nearest;
        for (int direction = 0; direction < std::ssize(steps) && estimate <= at(cell).cost + toGo(cell);
             ++direction) {
            const double cost = at(cell).cost + stepCost(cell, direction);
            if (const int next = cell + offsetOf(direction); cost < endless && cost < at(next).cost - 1e-9) {
                at(next) = {cost, direction};
                open.emplace(cost + toGo(next), next);
            }
        }
    }

    Route route{{}, nearest == to};
    for (int cell = nearest, onward = -1; cell != from; cell -= offsetOf(onward)) {
        if (at(cell).direction != onward && cell != to)
            route.via.push_back(centreOf(cell));
        onward = at(cell).direction;
    }
    std::ranges::reverse(route.via);
    return route;
}

const FieldNotes::Route &FieldNotes::route(Position from, Position to)
{
    const std::pair key(cellAt(from), cellAt(to));
    const auto known = m_routes.find(key);
    return known != m_routes.end() ? known->second
                                   : m_routes.emplace(key, search(key.first, key.second)).first->second;
}

} // namespace sandtable

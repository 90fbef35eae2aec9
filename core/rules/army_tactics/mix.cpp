#include "core/rules/army_tactics/mix.h"

#include <algorithm>
#include <cmath>
#include <numeric>

namespace sandtable::tactics {

namespace {

constexpr double tiny = 1e-9;

/// Each row ends with its bound, and the last row is the objective.
using Tableau = std::vector<std::vector<double>>;

/// The column player's programme, with every payoff moved to between 1 and 2 so that its value is positive.
Tableau tableauOf(const Payoffs &payoffs)
{
    double most = tiny;
    for (const std::vector<double> &row : payoffs) {
        for (const double payoff : row)
            most = std::max(most, std::abs(payoff));
    }
    const std::size_t columns = payoffs.front().size();
    Tableau tableau(payoffs.size() + 1, std::vector<double>(columns + payoffs.size() + 1));
    for (std::size_t row = 0; row < payoffs.size(); ++row) {
        std::ranges::transform(payoffs[row], tableau[row].begin(),
                               [most](double payoff) { return 1.5 + (payoff / most / 2); });
        tableau[row][columns + row] = tableau[row].back() = 1;
    }
    std::fill_n(tableau.back().begin(), columns, -1.0);
    return tableau;
}

void pivot(Tableau &tableau, std::size_t row, std::size_t column)
{
    const double scale = tableau[row][column];
    for (double &entry : tableau[row])
        entry /= scale;
    for (std::vector<double> &other : tableau) {
        const double factor = &other == &tableau[row] ? 0 : other[column];
        for (std::size_t i = 0; i < other.size(); ++i)
            other[i] -= factor * tableau[row][i];
    }
}

} // namespace

std::vector<double> bestMix(const Payoffs &payoffs)
{
    const std::size_t rows = payoffs.size();
    const std::size_t columns = payoffs.front().size();
    Tableau tableau = tableauOf(payoffs);
    std::vector<std::size_t> basis(rows);
    std::ranges::iota(basis, columns);

    // The simplex method. Always taking the lowest index, which is Bland's rule, keeps it from going in
    // circles.
    for (std::size_t column = 0; column < columns + rows;) {
        std::size_t best = rows;
        const auto bound = [&](std::size_t row) { return tableau[row].back() / tableau[row][column]; };
        for (std::size_t row = 0; row < rows && tableau.back()[column] < -tiny; ++row) {
            if (tableau[row][column] > tiny
                && (best == rows || bound(row) < bound(best) - tiny
                    || (bound(row) < bound(best) + tiny && basis[row] < basis[best])))
                best = row;
        }
        if (best == rows) {
            ++column;
            continue;
        }
        pivot(tableau, best, column);
        basis[best] = column;
        column = 0;
    }

    std::vector<double> mix(rows);
    for (std::size_t row = 0; row < rows; ++row)
        mix[row] = std::max(0.0, tableau.back()[columns + row] / tableau.back().back());
    return mix;
}

std::vector<int> inPercent(const std::vector<double> &mix)
{
    std::vector<int> percents;
    double sum = 0;
    int given = 0;
    for (const double share : mix) {
        sum += share;
        given += percents.emplace_back(static_cast<int>(std::lround(100 * sum)) - given);
    }
    return percents;
}

} // namespace sandtable::tactics

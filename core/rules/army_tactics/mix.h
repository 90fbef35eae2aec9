#pragma once

#include <vector>

namespace sandtable::tactics {

using Payoffs = std::vector<std::vector<double>>;

/// How often to pick each row, so that the worst that any column can do is least bad.
std::vector<double> bestMix(const Payoffs &payoffs);
/// The same in whole percentages that come to 100, so that a d100 can pick.
std::vector<int> inPercent(const std::vector<double> &mix);

} // namespace sandtable::tactics

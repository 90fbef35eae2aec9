#pragma once

#include "core/base/quantities.h"

/// Far above what a game needs, and low enough that no sum overflows. docs/files.md lists them.
namespace sandtable::limits {

constexpr int figures = 1'000'000;
constexpr int counters = 50'000;
constexpr int countersOnOneSpot = 1000;
constexpr int blockFigures = 1000;
constexpr int features = 5000;
constexpr int printedCounters = 100'000;
constexpr int printedPages = 10'000;
constexpr int contours = 9;
constexpr int structurePoints = 10'000;
constexpr int fogCells = 768; ///< Along the longer side of the table.
constexpr int sides = 32;
constexpr int battles = 1000;
constexpr int ownRecords = 10'000; ///< The DM's creatures, or templates.
constexpr int listEntries = 100; ///< Leaders, attacks, conditions or powers of one unit.
constexpr int pathPoints = 200;
constexpr int nameLength = 200;
constexpr int notesLength = 20'000;
constexpr int hitDice = 100;
constexpr int diceCount = 200;
constexpr int dieSides = 100;
constexpr int bonus = 10'000;
constexpr int modifier = 40; ///< Armour classes and bonuses on a d20, either side of zero.
constexpr int rounds = 1'000'000;
constexpr int tally = 100'000'000;
constexpr Length tableSide = inches(10'000);
constexpr Listed listedInches = listed(1000);
constexpr Bulk creatureSize = men(10'000);
constexpr Distance leastGround = feet(1);
constexpr Distance mostGround = yards(1760);
constexpr std::int64_t jsonBytes = 256LL * 1024 * 1024;
constexpr std::int64_t pictureBytes = 256LL * 1024 * 1024;
constexpr std::int64_t allPictureBytes = 1024LL * 1024 * 1024;
constexpr std::int64_t fileBytes = jsonBytes + allPictureBytes;
constexpr std::int64_t picturePixels = 300'000'000;
constexpr int pictureSide = 65'000;
constexpr std::int64_t rosterBytes = 64LL * 1024 * 1024;
constexpr int sheetColumns = 256;
constexpr int reportMaps = 24;

} // namespace sandtable::limits

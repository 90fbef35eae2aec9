#pragma once

#include <QStringList>

#include <vector>

namespace sandtable {

/// What a rulebook gives to be printed.

struct Table
{
    QString title;
    QString note = {};
    std::vector<QStringList> rows = {}; ///< The first row, and the first cell of each, are headings.
};

/// A part of the one-page reference.
struct Topic
{
    QString title;
    QString text = {};
    std::vector<std::pair<QString, QString>> figures = {};
};

/// All that is needed to play a unit on paper, with boxes to cross off as it is hurt.
struct UnitRecord
{
    QStringList lines;
    int boxes = 0;
    int crossed = 0;
    int turnsOverAt = 0; ///< When so many are crossed.
    QString legend = {};
};

} // namespace sandtable

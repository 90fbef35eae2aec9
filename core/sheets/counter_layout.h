#pragma once

#include "core/sheets/duplex.h"

#include <QLineF>

namespace sandtable {

struct Cutting
{
    PaperLength size = millimetres(25.4);
    PaperLength gutter = millimetres(3); ///< With none, neighbours share a cut.
    PaperLength bleed = millimetres(1.25);
    bool marks = true;
};

void editCounterSize(Form &form, Cutting &cutting);
void editCutting(Form &form, Cutting &cutting);

/// Where counters go on a sheet, in rows from its top left.
class CounterLayout
{
public:
    static Result<CounterLayout> make(const PageSetup &page, const Duplex &duplex, const Cutting &cutting);

    int perSheet() const { return m_columns * m_rows; }
    QRectF front(int place) const;
    /// On the back page, or for a fold-over under the front. The printer's offset is not in it.
    QRectF back(int place) const;
    /// So that a cut counter, turned over sideways, is upright whichever way its sheet was turned.
    bool backsAreUpsideDown() const;
    /// No more than half a gutter, so that neighbours meet in the middle of it.
    double bleed() const;

    /// For a front with that many counters on it. All lie outside the art and its bleed.
    std::vector<QLineF> cutMarks(int count) const;
    std::vector<QLineF> foldMarks(int count) const;

private:
    CounterLayout(const PageSetup &page, const Duplex &duplex, const Cutting &cutting);

    bool folds() const { return m_duplex.method == Duplex::Method::FoldOver; }
    /// The front, and the back too if it folds.
    QRectF cell(int place) const;
    QRectF artOf(int count) const;

    PageSetup m_page;
    Duplex m_duplex;
    Cutting m_cutting;
    QSizeF m_cell;
    QRectF m_room;
    int m_columns = 0;
    int m_rows = 0;
};

} // namespace sandtable

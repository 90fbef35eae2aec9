#include "core/sheets/tiling.h"

#include <algorithm>
#include <cmath>
#include <numeric>

namespace sandtable {

namespace {

constexpr double slack = 1e-6;

double partsFor(double whole, double most, double step)
{
    return 1 + std::max(0.0, std::ceil(((whole - most) / step) - slack));
}

} // namespace

Tiling::Tiling(QSizeF whole, QSizeF most, double overlap)
    : m_whole(whole)
    , m_most(most)
    , m_step(most - QSizeF(overlap, overlap))
    , m_counts(partsFor(whole.width(), most.width(), m_step.width()),
               partsFor(whole.height(), most.height(), m_step.height()))
{}

QRectF Tiling::part(int column, int row) const
{
    return QRectF(QPointF(column * m_step.width(), row * m_step.height()), m_most) & QRectF({}, m_whole);
}

std::vector<Placing> packed(const std::vector<QSizeF> &sizes, QSizeF room, double gap)
{
    struct Space
    {
        int page;
        QRectF area;
    };
    std::vector<std::size_t> order(sizes.size());
    std::ranges::iota(order, 0);
    std::ranges::stable_sort(order, std::greater(), [&](std::size_t i) { return sizes[i].height(); });

    std::vector<Placing> placings(sizes.size());
    std::vector<Space> spaces;
    int pages = 0;
    for (const std::size_t i : order) {
        const QSizeF size = sizes[i];
        auto space = std::ranges::find_if(spaces, [&](const Space &each) {
            return each.area.width() + slack >= size.width() && each.area.height() + slack >= size.height();
        });
        if (space == spaces.end())
            space = spaces.insert(space, {pages++, {QPointF(), room}});
        const auto [page, area] = *space;
        placings[i] = {page, area.topLeft()};

        // What is left is the rest of its shelf, and all below that.
        space = spaces.erase(space);
        for (const QRectF &rest : {area.adjusted(0, size.height() + gap, 0, 0),
                                   area.adjusted(size.width() + gap, 0, 0, size.height() - area.height())}) {
            if (rest.width() > gap && rest.height() > gap)
                space = spaces.insert(space, {page, rest});
        }
    }
    return placings;
}

} // namespace sandtable

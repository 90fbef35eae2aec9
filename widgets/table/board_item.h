#pragma once

#include "widgets/paint/sprites.h"

#include <QGraphicsObject>

namespace sandtable {

/// The ground and every counter at rest, baked into tiles at screen size so that a frame is a few copies.
class BoardItem : public QGraphicsObject
{
public:
    BoardItem(const TableView &view, Sprites &sprites);

    QRectF boundingRect() const override;
    void paint(QPainter *painter, const QStyleOptionGraphicsItem *option, QWidget *widget) override;

    /// Drops the tiles around these places, or all of them.
    void invalidate(const std::optional<std::vector<QPointF>> &places);
    void setLifted(const UnitIds &ids);
    /// While the zoom is changing no tile would be used twice, so none is made.
    void setZooming(bool zooming);
    Sprites::Fit fit() const { return m_zooming ? Sprites::Fit::Rough : Sprites::Fit::Exact; }

private:
    QImage bake(QPoint tile) const;

    const TableView &m_view;
    Sprites &m_sprites;
    QCache<QPoint, QImage> m_tiles;
    std::set<UnitId> m_lifted;
    double m_pixelsPerInch = 0; // Those that the tiles were baked for, in logical pixels.
    double m_pixelRatio = 1;
    bool m_zooming = false;
};

/// Far beyond the largest table, for an item that draws wherever the view looks.
constexpr QRectF everywhere(-1e6, -1e6, 2e6, 2e6);

} // namespace sandtable

#pragma once

#include "core/view/table_view.h"
#include "widgets/paint/sprites.h"
#include "widgets/pictures/pyramid.h"

#include <QTimer>

namespace sandtable {

/// The ground and every counter at rest, baked into tiles at screen size so that a frame is a few copies.
class BoardTiles : public QObject
{
    Q_OBJECT

public:
    BoardTiles(const TableView &view, Sprites &sprites);

    /// The painter must have no transform. What there is no time to bake is drawn roughly, for now.
    void paint(QPainter &painter, const QTransform &toPixels, const QRectF &window);
    /// Drops the tiles around these places, or all of them.
    void invalidate(const std::optional<std::vector<QPointF>> &places);
    void setLifted(const UnitIds &ids);
    void setPicture(SharedPyramid picture);
    /// While the zoom is changing no tile would be used twice, so none is made until it rests.
    void noteZoom();
    Sprites::Fit fit() const { return m_zoomRest.isActive() ? Sprites::Fit::Rough : Sprites::Fit::Exact; }

signals:
    /// Another frame would look different.
    void changed();

private:
    /// A rough frame with a wide margin, to be stretched while the zoom glides.
    struct Still
    {
        QImage image;
        QRectF area; ///< Of the table.
        double pixelsPerInch = 0;
    };

    QImage bake(QPoint tile) const;
    /// The window with its margin.
    QRect stillPlace() const;
    void makeRoomForStill();
    void paintGliding(QPainter &painter, const QTransform &toPixels, const QRectF &window);

    const TableView &m_view;
    Sprites &m_sprites;
    SharedPyramid m_picture;
    QCache<QPoint, QImage> m_tiles;
    Still m_still;
    std::set<UnitId> m_lifted;
    double m_pixelsPerInch = 0; // Those that the tiles were baked for, in logical pixels.
    double m_pixelRatio = 1;
    QTimer m_zoomRest;
    QRectF m_window;
    QTimer m_lull;
};

} // namespace sandtable

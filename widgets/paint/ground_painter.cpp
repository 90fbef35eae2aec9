#include "widgets/paint/ground_painter.h"

#include "widgets/paint/terrain_painter.h"
#include "widgets/theme.h"

#include <QPainter>
#include <QtMath>

namespace sandtable {

namespace {

void paintSquares(Canvas &canvas, double step, const QRectF &area, QColor line)
{
    while (step * canvas.pixelsPerInch() < 10)
        step *= 2;
    const QRect box = canvas.pixels(area).toRect();
    for (int i = qCeil(area.left() / step); i * step <= area.right(); ++i)
        canvas.painter().fillRect(qRound(canvas.pixel({i * step, 0}).x()), box.top(), 1, box.height(), line);
    for (int i = qCeil(area.top() / step); i * step <= area.bottom(); ++i)
        canvas.painter().fillRect(box.left(), qRound(canvas.pixel({0, i * step}).y()), box.width(), 1, line);
}

void paintHexes(Canvas &canvas, const Grid &grid, const QRectF &area, QColor line)
{
    if (grid.pitch.units() * canvas.pixelsPerInch() < (canvas.isRough() ? 28 : 9))
        return;
    // Three edges of each, as its neighbours draw the other three.
    const Outline first = grid.outlineOf({});
    QList<QLineF> edges;
    for (const Cell cell : grid.cellsIn(area)) {
        const QPointF shift = grid.centreOf(cell) - grid.centreOf({});
        for (std::size_t i = 0; i < 3; ++i)
            edges << QLineF(canvas.pixel(first[i] + shift), canvas.pixel(first[i + 1] + shift));
    }
    canvas.painter().setRenderHint(QPainter::Antialiasing, !canvas.isRough());
    canvas.painter().setPen(QPen(line, 1));
    canvas.painter().drawLines(edges);
    canvas.painter().setRenderHint(QPainter::Antialiasing);
}

void paintCoordinates(Canvas &canvas, const Grid &grid, const QRectF &area, const QRectF &table)
{
    const double size = grid.pitch.units() * canvas.pixelsPerInch();
    if (size < 34)
        return;
    const QFont font = theme::font(qRound(std::clamp(size * 0.17, 8.0, 34.0)));
    const QFontMetricsF metrics(font);
    canvas.painter().setFont(font);
    canvas.painter().setPen(QColor(0x33, 0x2f, 0x1a, 185));
    for (const Cell cell : grid.cellsIn(area)) {
        const QPointF centre = grid.centreOf(cell);
        if (!table.contains(centre) || cell.column < 0 || cell.row < 0)
            continue;
        const QString name = grid.nameOf(cell);
        const double top = size * (grid.shape == GridShape::HexRows ? -0.38 : -0.45);
        const double left = grid.isHex() ? -metrics.horizontalAdvance(name) / 2 : size * -0.45;
        canvas.painter().drawText(canvas.pixel(centre) + QPointF(left, top + metrics.capHeight()), name);
    }
}

void paintGrid(Canvas &canvas, const GroundView &ground, QColor line)
{
    const QRectF area = canvas.visible() & ground.table;
    if (!ground.grid || area.isEmpty())
        return;
    if (ground.grid->isHex())
        paintHexes(canvas, *ground.grid, area, line);
    else
        paintSquares(canvas, ground.grid->pitch.units(), area, line);
    if (ground.coordinates && !canvas.isRough())
        paintCoordinates(canvas, *ground.grid, area, ground.table);
}

/// The DM sees through it.
void paintFog(Canvas &canvas, const Raster &mist, Audience audience)
{
    const QRectF seen = canvas.visible();
    const QRect part = QRectF(seen.topLeft() / mist.cell(), seen.size() / mist.cell())
                           .toAlignedRect()
                           .adjusted(-2, -2, 2, 2);
    const QRect known = part & QRect({}, mist.size());
    if (known.isEmpty())
        return;
    // The outermost squares are repeated, so that rounding leaves no line of the map along the table's edge.
    QImage alpha(known.size() + QSize(2, 2), QImage::Format_ARGB32_Premultiplied);
    const int most = audience == Audience::Dm ? 120 : 255;
    const int shade = canvas.medium() == Canvas::Medium::Screen ? 0 : 255;
    for (int y = 0; y < alpha.height(); ++y) {
        auto *line = reinterpret_cast<QRgb *>(alpha.scanLine(y));
        const int row = std::clamp(known.top() + y - 1, known.top(), known.bottom());
        for (int x = 0; x < alpha.width(); ++x)
            line[x] =
                qPremultiply(qRgba(shade, shade, shade,
                                   mist.values()[mist.indexOf(
                                       std::clamp(known.left() + x - 1, known.left(), known.right()), row)]
                                       * most / fogged));
    }
    const QRectF squares(known.adjusted(-1, -1, 1, 1));
    const QRectF place = canvas.pixels({squares.topLeft() * mist.cell(), squares.size() * mist.cell()});
    QPainter &painter = canvas.painter();
    painter.setRenderHint(QPainter::Antialiasing, false);
    painter.setRenderHint(QPainter::SmoothPixmapTransform, !canvas.isRough());
    painter.drawImage(place, alpha);
    painter.setRenderHint(QPainter::SmoothPixmapTransform, false);
    painter.setRenderHint(QPainter::Antialiasing);
}

} // namespace

void paintGround(Canvas &canvas, const TableView &view, const Pyramid *picture,
                 const std::vector<AreaView> &areas)
{
    const GroundView &ground = view.ground();
    QPainter &painter = canvas.painter();
    const QRect window = canvas.window().toAlignedRect();
    const QRect table = (canvas.pixels(ground.table) & window).toRect();
    const bool onScreen = canvas.medium() == Canvas::Medium::Screen;
    if (table != window && onScreen)
        painter.fillRect(window, ground.audience == Audience::Dm ? theme::surround : Qt::black);
    if (table.isEmpty())
        return;
    painter.fillRect(table, canvas.medium() == Canvas::Medium::BarePaper ? Qt::white : theme::ground);

    painter.save();
    painter.setClipRect(table, Qt::IntersectClip);
    const bool pictured = picture && picture->name() == ground.backdrop.picture.name;
    if (pictured)
        picture->draw(painter, canvas.pixels(ground.backdrop.area()), window, !canvas.isRough());
    // A see-through grid is too slow for a frame that cannot wait, so there a solid one lies under the
    // terrain.
    if (canvas.isRough() && !pictured)
        paintGrid(canvas, ground, theme::ground.darker(109));
    for (const Landform &landform : ground.terrain)
        paintLandform(canvas, landform, ground.terrain);
    if (!canvas.isRough())
        paintGrid(canvas, ground,
                  QColor(0x4a, 0x45, 0x28,
                         pictured || !onScreen || (ground.grid && ground.grid->isHex()) ? 70 : 34));
    for (const AreaView &area : areas)
        canvas.area(area);
    if (ground.fog.isOn() && (onScreen || ground.audience == Audience::Players))
        paintFog(canvas, view.mist(), ground.audience);
    painter.restore();
}

} // namespace sandtable

#include "widgets/paint/canvas.h"

#include "widgets/paint/block_painter.h"
#include "widgets/theme.h"

#include <QPainter>
#include <QPainterPath>

namespace sandtable {

QPainterPath shapeOf(const Region &region)
{
    QPainterPath shape;
    const auto add = [&](const Outline &outline) {
        shape.addPolygon(QList(outline.begin(), outline.end()));
        shape.closeSubpath();
    };
    shape.setFillRule(region.hole.empty() ? Qt::WindingFill : Qt::OddEvenFill);
    std::ranges::for_each(region.pieces, add);
    if (region.pieces.size() > 1)
        shape = shape.simplified();
    if (!region.hole.empty())
        add(region.hole);
    return shape;
}

Canvas::Canvas(QPainter &painter, Sprites &sprites, const QTransform &toPixels, const QRectF &window,
               Sprites::Fit fit)
    : m_painter(painter)
    , m_sprites(sprites)
    , m_toPixels(toPixels)
    , m_window(window)
    , m_fit(fit)
{
    const double margin = reachOfACounter(pixelsPerInch());
    m_visible = toPixels.inverted().mapRect(window).adjusted(-margin, -margin, margin, margin);
    painter.setRenderHint(QPainter::Antialiasing);
}

Canvas Canvas::partOn(QPainter &painter, const QRectF &part) const
{
    return {painter, m_sprites, m_toPixels * QTransform::fromTranslate(-part.x(), -part.y()),
            QRectF({}, part.size()), m_fit};
}

void Canvas::copy(const QImage &image, QPointF corner)
{
    const double ratio = image.devicePixelRatio();
    m_painter.drawImage(QPointF((corner * ratio).toPoint()) / ratio, image);
}

void Canvas::tree(QPointF at, int variety)
{
    m_sprites.drawTree(m_painter, variety, pixel(at), pixelsPerInch() * (0.52 + (0.05 * variety)));
}

bool Canvas::sees(const Body &body) const
{
    const double excess = body.excess();
    return m_visible.adjusted(-excess, -excess, excess, excess).contains(body.pose.at.point());
}

void Canvas::counter(const CounterLook &look, Pose pose)
{
    if (!sees({pose, look.block.size()}))
        return;
    if (look.block.figures > 1)
        paintBlock(*this, look, pose);
    else
        m_sprites.drawCounter(m_painter, look, pose.facing, pixel(pose.at.point()),
                              pixelsPerInch() * look.block.base.units(), m_fit);
}

void Canvas::figure(const CounterLook &look, Pose pose)
{
    const double base = look.block.base.units();
    if (sees({pose, {base, base}}))
        m_sprites.drawFigure(m_painter, look, pose.facing, pixel(pose.at.point()), pixelsPerInch() * base,
                             m_fit);
}

void Canvas::outline(const Body &body, QColor colour)
{
    if (!sees(body))
        return;
    if (body.size == QSizeF(1, 1)) {
        m_sprites.drawOutline(m_painter, colour, body.pose.facing, pixel(body.pose.at.point()),
                              pixelsPerInch());
        return;
    }
    m_painter.setBrush(Qt::NoBrush);
    for (const auto &[ink, width] : {std::pair(QColor(0, 0, 0, 110), 4.5), {colour, 2.5}}) {
        m_painter.setPen(QPen(ink, width, Qt::SolidLine, Qt::SquareCap, Qt::RoundJoin));
        m_painter.drawPolygon(pixels(outlineOf(body)));
    }
}

void Canvas::nameTag(const QString &text, QPointF at, QColor plate, double height, double width)
{
    const QFontMetricsF metrics(theme::font(qRound(height / 1.35), QFont::Bold));
    m_sprites.drawTag(m_painter,
                      metrics.elidedText(text, Qt::ElideRight, (width * pixelsPerInch()) - (height * 0.6)),
                      plate, pixel(at), height);
}

void Canvas::tag(const QString &text, QPointF at, QColor plate)
{
    const double height =
        std::round(std::clamp(pixelsPerInch() * 0.22, 11.0, 20.0) * (text.isEmpty() ? 0.6 : 1));
    m_sprites.drawTag(m_painter, text, plate, pixel(at), height);
}

void Canvas::area(const AreaView &area, bool inHand)
{
    if (!bounds(area.region).intersects(m_visible))
        return;
    const QPainterPath shape = m_toPixels.map(shapeOf(area.region));
    QColor wash(area.colour);
    wash.setAlpha(area.pending && !inHand ? 28 : 58);
    m_painter.fillPath(shape, wash);
    m_painter.strokePath(
        shape, QPen(QColor(area.colour), inHand ? 2.5 : 1.8, area.pending ? Qt::DashLine : Qt::SolidLine));
}

void Canvas::areaLabel(const AreaView &area)
{
    if (const QRectF box = area.box; box.intersects(m_visible))
        chip(area.label, {box.center().x(), box.top()}, Anchor::Above, QColor(area.colour).darker(125));
}

void Canvas::path(const Path &path, QColor colour, Qt::PenStyle style)
{
    const QPolygonF line = pixels(curveOf(path));
    if (!line.boundingRect().adjusted(-4, -4, 4, 4).intersects(m_window))
        return;
    // A pale casing keeps it clear on a dark picture.
    m_painter.setPen(
        QPen(QColor(0xf4, 0xed, 0xdb, 150), 4.5 * m_labelScale, Qt::SolidLine, Qt::FlatCap, Qt::RoundJoin));
    m_painter.drawPolyline(line);
    m_painter.setPen(QPen(colour, 2 * m_labelScale, style, Qt::FlatCap, Qt::RoundJoin));
    m_painter.drawPolyline(line);
    m_painter.setPen(Qt::NoPen);
    m_painter.setBrush(colour);
    for (qsizetype i = 0; i + 1 < line.size(); ++i)
        m_painter.drawEllipse(line[i], 3.5, 3.5);
}

void Canvas::arrow(const Sketch::Arrow &arrow)
{
    const QPointF from = arrow.from.point();
    const QPointF to = arrow.to.point();
    // Between counters that touch, their outlines say it all.
    if (norm(to - from) < 1.5)
        return;
    const QColor colour = arrow.amiss ? theme::danger : theme::ink;
    const QPointF along = (to - from) / norm(to - from);
    const QPointF across(-along.y(), along.x());
    path({positionAt(from + along * 0.6), positionAt(to - along * 0.6)}, colour, Qt::DashLine);
    const QPointF tip = pixel(to - along * 0.55);
    m_painter.setBrush(colour);
    m_painter.drawPolygon(QPolygonF({tip, tip - along * 13 + across * 6, tip - along * 13 - across * 6}));
    if (!arrow.label.isEmpty())
        chip(arrow.label, (from + to) / 2, Anchor::Centre, arrow.amiss ? Tone::Danger : Tone::Plain);
}

void Canvas::ruler(const Path &path, const QString &reading)
{
    const QPointF end = path.back().point();
    this->path(path, theme::ink);
    handle(end, end);
    chip(reading, end - QPointF(0, 6 / pixelsPerInch()), Anchor::Above);
}

void Canvas::handle(QPointF from, QPointF at)
{
    m_painter.setPen(QPen(theme::ink, 1.5));
    m_painter.drawLine(pixel(from), pixel(at));
    m_painter.setBrush(theme::caution);
    m_painter.drawEllipse(pixel(at), 6, 6);
}

void Canvas::chip(const QString &text, QPointF at, Anchor anchor, QColor plate)
{
    const QFont font = theme::scalableFont(text, qRound(13 * m_labelScale), QFont::Medium);
    const QFontMetricsF metrics(font);
    QRectF box(0, 0, metrics.horizontalAdvance(text) + (20 * m_labelScale), 23 * m_labelScale);
    const double step = anchor == Anchor::Above ? -1 : 1;
    box.moveCenter(pixel(at) + QPointF(0, anchor == Anchor::Centre ? 0 : step * 17 * m_labelScale));
    box.moveLeft(std::max(m_window.left() + 4, std::min(box.left(), m_window.right() - box.width() - 4)));
    box.moveTop(std::max(m_window.top() + 4, std::min(box.top(), m_window.bottom() - box.height() - 4)));
    const auto collides = [&] {
        return std::ranges::any_of(m_chips, [&](const QRectF &other) { return other.intersects(box); });
    };
    for (int tries = 0; tries < 3 && collides(); ++tries)
        box.translate(0, step * (box.height() + 2));
    m_chips.push_back(box);

    m_painter.setPen(Qt::NoPen);
    m_painter.setBrush(plate);
    m_painter.drawRoundedRect(box, box.height() / 2, box.height() / 2);
    m_painter.setPen(theme::inkOn(plate));
    m_painter.setFont(font);
    m_painter.drawText(
        QPointF(box.left() + (10 * m_labelScale), box.center().y() + (metrics.capHeight() / 2)), text);
}

void Canvas::chip(const QString &text, QPointF at, Anchor anchor, Tone tone)
{
    const QColor warning = tone == Tone::Danger ? theme::danger : theme::caution;
    chip(text, at, anchor, tone == Tone::Plain ? QColor(0x25, 0x28, 0x2d, 235) : warning);
}

void Canvas::scaleBar(const Scale &scale)
{
    constexpr double mostPixels = 170;
    const double pixelsPerUnit = pixelsPerInch() / scale.ground.count();
    const double count = roundNumberUpTo(mostPixels / pixelsPerUnit);
    const QString label = Ground{sizeOf(scale.ground.unit).scaled(count), scale.ground.unit}.exactText();
    m_sprites.drawScaleBar(m_painter, label, m_window.bottomLeft() + QPointF(12, -16),
                           std::round(count * pixelsPerUnit));
}

} // namespace sandtable

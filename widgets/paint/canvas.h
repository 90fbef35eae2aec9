#pragma once

#include "widgets/paint/sprites.h"

#include <QPainterPath>
#include <QPolygonF>
#include <QTransform>

namespace sandtable {

/// Draws things of the table on a painter that works in pixels. Places are given in table inches.
class Canvas
{
public:
    enum class Tone { Plain, Caution, Danger };
    enum class Anchor { Above, Centre, Below };
    /// On paper, fog is left white for the players and is not shown to the DM. Bare paper has no ground
    /// colour.
    enum class Medium { Screen, Paper, BarePaper };

    /// `toPixels` only scales and shifts. `window` is the part of the painter that will be seen.
    Canvas(QPainter &painter, Sprites &sprites, const QTransform &toPixels, const QRectF &window,
           Sprites::Fit fit = Sprites::Fit::Exact);

    /// That part of the window, on a painter whose origin is its corner.
    Canvas partOn(QPainter &painter, const QRectF &part) const;

    /// How far from its centre a counter's shadow, outline and tags can lie, in inches.
    static double reachOfACounter(double pixelsPerInch) { return 1 + (10 / pixelsPerInch); }

    QPainter &painter() { return m_painter; }
    /// For a screen that is read from across a room.
    void enlargeLabels(double factor) { m_labelScale = factor; }
    Medium medium() const { return m_medium; }
    void setMedium(Medium medium) { m_medium = medium; }
    double pixelsPerInch() const { return m_toPixels.m11(); }
    QPointF pixel(QPointF at) const { return m_toPixels.map(at); }
    QRectF pixels(const QRectF &area) const { return m_toPixels.mapRect(area); }
    QPolygonF pixels(const Curve &curve) const
    {
        return m_toPixels.map(QPolygonF(QList(curve.begin(), curve.end())));
    }
    bool isRough() const { return m_fit == Sprites::Fit::Rough; }
    QRectF window() const { return m_window; }
    /// In inches, with room for any counter that reaches into view.
    QRectF visible() const { return m_visible; }

    /// At the nearest whole pixel of the device, so that nothing is stretched.
    void copy(const QImage &image, QPointF corner);
    void tree(QPointF at, int variety);
    void counter(const CounterLook &look, Pose pose);
    void figure(const CounterLook &look, Pose pose);
    void outline(const Body &body, QColor colour);
    bool sees(const Body &body) const;
    /// A small label that grows with the counters, up to a point. With no text it is a dot.
    void tag(const QString &text, QPointF at, QColor plate);
    /// One that is that many pixels high, and is cut short to no more than `width` inches.
    void nameTag(const QString &text, QPointF at, QColor plate, double height, double width);
    void area(const AreaView &area, bool inHand = false);
    void areaLabel(const AreaView &area);
    void path(const Path &path, QColor colour, Qt::PenStyle style = Qt::SolidLine);
    void arrow(const Sketch::Arrow &arrow);
    /// A measured line, with its length at the far end.
    void ruler(const Path &path, const QString &reading);
    /// A round grip for the pointer.
    void handle(QPointF from, QPointF at);
    /// A label on a rounded plate. It is moved to stay in view, and clear of earlier ones.
    void chip(const QString &text, QPointF at, Anchor anchor, QColor plate);
    void chip(const QString &text, QPointF at, Anchor anchor, Tone tone = Tone::Plain);
    void scaleBar(const Scale &scale);

private:
    QPainter &m_painter;
    Sprites &m_sprites;
    QTransform m_toPixels;
    QRectF m_window;
    QRectF m_visible;
    Sprites::Fit m_fit;
    std::vector<QRectF> m_chips;
    double m_labelScale = 1;
    Medium m_medium = Medium::Screen;
};

QPainterPath shapeOf(const Region &region);

} // namespace sandtable

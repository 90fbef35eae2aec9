#pragma once

#include "core/view/table_view.h"

#include <QCache>
#include <QImage>

class QPainter;
class QSvgRenderer;

namespace sandtable {

/// Draws a counter as vector art with real text, on a screen or on paper.
class CounterPainter
{
public:
    enum class Detail { Emblem, Full };

    /// The colours of a card, of the band across a turned one, and of what is drawn on each.
    struct Inks
    {
        QColor card;
        QColor band;
        QColor onCard;
        QColor onBand;
    };

    static Inks inksOf(const CounterLook &look, bool saving = false);

    CounterPainter();
    ~CounterPainter();
    Q_DISABLE_COPY_MOVE(CounterPainter)

    /// Centred on the origin, with one unit to the inch. The card turns to `facing`; what is on it stays
    /// upright.
    void paint(QPainter &painter, const CounterLook &look, Angle facing, Detail detail);
    /// For cutting out: square, upright and with no shadow. `bleed` is in the same unit.
    static void paintPrintedCard(QPainter &painter, const CounterLook &look, const Inks &inks, double bleed);
    /// What goes on that card. A look with no name is a blank to write on. Both leave the painter scaled.
    void paintPrintedFace(QPainter &painter, const CounterLook &look, const Inks &inks);
    void paintMarker(QPainter &painter, const CounterLook &look, const Inks &inks);
    /// `pixels` to the inch, with the counter's centre in the middle of the image.
    QImage image(const CounterLook &look, Angle facing, double pixels);
    /// A small picture of the counter, with no margin.
    QPixmap thumbnail(const CounterLook &look, int size, double pixelRatio);
    void paintEmblem(QPainter &painter, const QString &emblem, const QRectF &box, QColor colour);
    /// Its picture or its emblem, or a question mark if it has neither.
    void paintDevice(QPainter &painter, const CounterLook &look, const QRectF &box, QColor colour);

private:
    void paintFullFace(QPainter &painter, const CounterLook &look, const Inks &inks);
    void paintEmblemFace(QPainter &painter, const CounterLook &look);
    QCache<QString, QSvgRenderer> m_emblems;
    QCache<QString, QImage> m_portraits;
    QCache<std::pair<CounterLook, std::pair<int, double>>, QPixmap> m_thumbnails;
};

} // namespace sandtable

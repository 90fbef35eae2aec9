#pragma once

#include "core/sheets/paper.h"
#include "widgets/paint/sprites.h"

#include <QPainter>

namespace sandtable {

/// Draws on one page after another, in points. It belongs to one thread.
class Press
{
public:
    struct Type
    {
        double size = 9;
        QFont::Weight weight = QFont::Normal;
        QColor colour = Qt::black;
    };
    static constexpr QColor grey{0x66, 0x66, 0x66};

    explicit Press(QPainter &painter);

    QPainter &painter() { return m_painter; }
    CounterPainter &counters() { return m_counters; }
    Sprites &sprites() { return m_sprites; }

    /// One line, in the middle of the box's height. If it is too long it is made smaller, and then cut short.
    void line(const QString &text, const QRectF &box, const Type &type, Qt::Alignment align = Qt::AlignLeft);
    /// Wrapped from the top of the box.
    void paragraph(const QString &text, const QRectF &box, const Type &type);
    static double widthOf(const QString &text, const Type &type);
    static double heightOf(const QString &text, double width, const Type &type);
    void rules(const std::vector<QLineF> &lines, double width, Qt::PenStyle style = Qt::SolidLine);
    /// The caption, and a bar of inches and centimetres by which a shrunken print shows.
    void footer(const QRectF &place, const QString &caption);

    /// What `draw` puts outside the box is cut off. If `flatten`, only the finished pixels reach the page,
    /// so that nothing which was painted over can be got back.
    void within(const QRectF &box, bool flatten, const std::function<void(Press &)> &draw);

private:
    /// Sets the painter to draw in type units from that corner, and returns how to put it back.
    QTransform beginType(const QString &text, QPointF corner, double size, const Type &type);

    QPainter &m_painter;
    CounterPainter m_counters;
    Sprites m_sprites;
};

} // namespace sandtable

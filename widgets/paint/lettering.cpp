#include "widgets/paint/lettering.h"

#include "widgets/theme.h"

#include <QPainter>
#include <QTextBoundaryFinder>

namespace sandtable {

namespace {

constexpr qsizetype lettersToALine = 26;

/// The end of the text, if it has no such break within the first line.
qsizetype breakNearMiddle(const QString &text, QTextBoundaryFinder::BoundaryType type)
{
    QTextBoundaryFinder breaks(type, text);
    qsizetype best = text.size();
    for (qsizetype at = breaks.toNextBoundary(); at > 0 && at <= lettersToALine;
         at = breaks.toNextBoundary()) {
        if (std::abs((2 * at) - text.size()) < std::abs((2 * best) - text.size()))
            best = at;
    }
    return best;
}

} // namespace

void drawFitted(QPainter &painter, const QString &text, const QRectF &box, int size, QFont::Weight weight,
                Qt::Alignment align)
{
    if (text.isEmpty())
        return;
    const QFont font = theme::scalableFont(text, size, weight);
    const QFontMetricsF metrics(font);
    const double longest = box.width() / 0.55;
    const double natural = metrics.horizontalAdvance(text);
    const QString shown = natural > longest ? metrics.elidedText(text, Qt::ElideRight, longest) : text;
    const double width = natural > longest ? metrics.horizontalAdvance(shown) : natural;
    const double across = std::min(1.0, box.width() / std::max(width, 1.0));
    const double down = std::min(1.0, across / 0.82);
    double left = box.center().x() - (width * across / 2);
    if (align != Qt::AlignHCenter)
        left = align == Qt::AlignLeft ? box.left() : box.right() - (width * across);
    const QTransform before = painter.transform();
    painter.translate(left, box.center().y() + (metrics.capHeight() * down / 2));
    painter.scale(across, down);
    painter.setFont(font);
    painter.drawText(QPointF(), shown);
    painter.setTransform(before);
}

void drawPrintedName(QPainter &painter, const QString &name, const QRectF &box)
{
    if (QFontMetricsF(theme::scalableFont(name, 16, QFont::Bold)).horizontalAdvance(name)
        <= box.width() / 0.68) {
        drawFitted(painter, name, box, 16, QFont::Bold, Qt::AlignHCenter);
        return;
    }
    qsizetype split = breakNearMiddle(name, QTextBoundaryFinder::Line);
    if (split > lettersToALine || (split < lettersToALine / 2 && name.size() - split > lettersToALine))
        split = breakNearMiddle(name, QTextBoundaryFinder::Grapheme);
    const bool twoLines = split < name.size();
    drawFitted(painter, name.left(split).trimmed(), box.translated(0, twoLines ? -3.4 : 0), 10, QFont::Bold,
               Qt::AlignHCenter);
    drawFitted(painter, name.mid(split), box.translated(0, 5.4), 10, QFont::Bold, Qt::AlignHCenter);
}

} // namespace sandtable

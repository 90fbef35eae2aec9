#include "widgets/paint/block_painter.h"

#include "core/base/tr.h"
#include "widgets/theme.h"

#include <QPainter>

namespace sandtable {

namespace {

constexpr double leastPixelsForFigures = 5;
constexpr double leastPixelsForNames = 9;

QString glyphOf(Badge badge)
{
    return QStringLiteral("●◆▼■✚○").at(static_cast<int>(badge));
}

} // namespace

void paintBlock(Canvas &canvas, const CounterLook &look, Pose pose)
{
    const Block &block = look.block;
    const QSizeF size = block.size();
    const double base = block.base.units();
    const QColor colour(look.colour);
    const auto place = [&](double across, double back) {
        return pose.at.point()
            + rotated({across - (size.width() / 2), back - (size.height() / 2)}, pose.facing);
    };
    QPainter &painter = canvas.painter();
    const double opacity = painter.opacity();
    painter.setOpacity(opacity * (look.hidden ? 0.6 : 1));
    const bool detailed = base * canvas.pixelsPerInch() >= leastPixelsForFigures;
    const QPolygonF tray = canvas.pixels(outlineOf({pose, size}));
    painter.setPen(Qt::NoPen);
    painter.setBrush(QColor(0, 0, 0, 60));
    painter.drawPolygon(tray.translated(1.5, 2.5));
    painter.setPen(look.hidden ? QPen(theme::inkOn(colour), 1.5, Qt::DashLine) : QPen(Qt::NoPen));
    painter.setBrush(detailed ? colour.darker(190) : colour);
    painter.drawPolygon(tray);

    for (int i = 0; detailed && i < block.figures; ++i) {
        const auto [rank, file] = std::div(i, block.files);
        // A short rear rank closes on the middle.
        const int inRank = std::min(block.files, block.figures - (rank * block.files));
        canvas.figure(
            look,
            {positionAt(place(base * (file + 0.5 + ((block.files - inRank) / 2.0)), base * (rank + 0.5))),
             pose.facing});
    }

    const double middle = size.width() / 2;
    const double tip = base * 0.28;
    painter.setPen(QPen(theme::ink, 0.8));
    painter.setBrush(QColor(0xf4, 0xed, 0xdb));
    painter.drawPolygon(
        canvas.pixels(Curve{place(0, 0), place(middle - tip, 0), place(middle, -tip), place(middle + tip, 0),
                            place(size.width(), 0), place(size.width(), base * 0.1), place(0, base * 0.1)}));
    painter.setOpacity(opacity);
}

void paintBlockTags(Canvas &canvas, const CounterView &counter)
{
    const CounterLook &look = counter.look;
    const QSizeF size = look.block.size();
    const QPointF centre = counter.pose.at.point();
    const double pixels = canvas.pixelsPerInch();
    if (pixels < leastPixelsForNames)
        return;
    const double height = std::round(std::clamp(pixels * 0.62, 13.0, 21.0));
    const double room = std::max(size.width(), size.height()) + 1.8;
    // The name goes behind it and any marks in front, so that neither hides a figure.
    const QRectF box = bounds(outlineOf(counter.body()));
    const double clear = height / pixels * 0.42;
    const bool facesUp = heading(counter.pose.facing).y() < 0.01;
    const QPointF above(centre.x(), box.top() - clear);
    const QPointF below(centre.x(), box.bottom() + clear);
    QString name = look.name;
    if (room * pixels > height * 0.45 * static_cast<double>(name.size() + 9))
        name = QString("%1 %2 · %3").arg(glyphOf(look.badge), name, QString::number(look.figures))
            + (look.led ? " ★" : "");
    canvas.nameTag(name, facesUp ? below : above, theme::panel, height, room);

    QStringList marks = look.marks;
    if (look.level != Level::Ground)
        marks << (look.level == Level::Flying ? Tr::tr("flying") : Tr::tr("on wall"));
    if (!marks.isEmpty())
        canvas.nameTag(marks.join(" · "), facesUp ? above : below, theme::text, height - 2, room);
    if (counter.waiting && canvas.medium() == Canvas::Medium::Screen)
        canvas.nameTag({}, centre + rotated({-size.width() / 2, -size.height() / 2}, counter.pose.facing),
                       theme::caution, height * 0.7, 1);
}

} // namespace sandtable

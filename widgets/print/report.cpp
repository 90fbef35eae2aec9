#include "widgets/print/report.h"

#include "core/base/tr.h"
#include "widgets/paint/table_painter.h"

#include <QPainter>
#include <QtMath>

#include <array>

namespace sandtable {

namespace {

/// 1, 2 or 5 times a power of ten, so that about five of them reach `most`.
double roundStep(double most)
{
    const double power = std::pow(10, std::floor(std::log10(std::max(5.0, most) / 5)));
    for (const double factor : {1, 2, 5}) {
        if (factor * power * 6 >= most)
            return factor * power;
    }
    return 10 * power;
}

} // namespace

QImage AfterAction::mapOf(const Account::Round &round) const
{
    constexpr int width = 1200;
    const auto picture = pictures.find(round.map->ground().backdrop.picture.name);
    return renderTable(*round.map, picture == pictures.end() ? nullptr : picture->second.get(),
                       withMargin(account.field), {width, qRound(width / mapAspect)});
}

QString AfterAction::strengthTitle() const
{
    return audience == Audience::Dm ? Tr::tr("Figures on the table as each round ended")
                                    : Tr::tr("Figures that could be counted as each round ended");
}

void AfterAction::paintStrengths(Press &press, const QRectF &box) const
{
    const Press::Type small{7, QFont::Normal, Press::grey};
    const QRectF plot = box.adjusted(34, 6, -std::min(120.0, box.width() / 3), -16);
    std::int64_t most = 1;
    for (const Account::Strength &strength : account.strengths)
        most = std::max(most, std::ranges::max(strength.figures));
    const double step = roundStep(static_cast<double>(most));
    const int lines = qCeil(static_cast<double>(most) / step);
    const int rounds = static_cast<int>(account.rounds.size());
    const auto at = [&](int round, double figures) {
        return QPointF(plot.left() + (plot.width() * round / std::max(1, rounds - 1)),
                       plot.bottom() - (plot.height() * figures / (lines * step)));
    };

    QPainter &painter = press.painter();
    for (int line = 0; line <= lines; ++line) {
        const double y = at(0, line * step).y();
        painter.setPen(QPen(line == 0 ? Press::grey : QColor(0xdd, 0xdd, 0xdd), 0.5));
        painter.drawLine(QLineF(plot.left(), y, plot.right(), y));
        press.line(QString::number(line * step, 'f', 0), {box.left(), y - 4, 30, 8}, small, Qt::AlignRight);
    }
    for (int round = 0; round < rounds; round += std::max(1, rounds / 12)) {
        const int number = account.rounds[static_cast<std::size_t>(round)].number;
        press.line(number == 0 ? roundText(0) : QString::number(number),
                   {at(round, 0) + QPointF(-20, 5), QSizeF(40, 8)}, small, Qt::AlignHCenter);
    }

    // The dashes tell the sides apart without colour.
    const std::array styles = {Qt::SolidLine, Qt::DashLine, Qt::DotLine, Qt::DashDotLine};
    const double pitch = std::min(
        13.0, plot.height() / static_cast<double>(std::max<std::size_t>(1, account.strengths.size())));
    for (std::size_t i = 0; i < account.strengths.size(); ++i) {
        const auto &[side, figures] = account.strengths[i];
        QPolygonF curve;
        for (const std::int64_t count : figures)
            curve << at(static_cast<int>(curve.size()), static_cast<double>(count));
        const QPointF key(plot.right() + 12, plot.top() + (pitch * (static_cast<double>(i) + 0.5)));
        painter.setPen(
            QPen(QColor(side.colour), 1.8, styles.at(i % styles.size()), Qt::RoundCap, Qt::RoundJoin));
        painter.drawPolyline(curve);
        painter.drawLine(key, key + QPointF(20, 0));
        painter.setPen(QPen(QColor(side.colour), 4.5, Qt::SolidLine, Qt::RoundCap));
        painter.drawPoint(curve.back());
        press.line(side.name, {key + QPointF(25, -5), QPointF(box.right(), key.y() + 5)},
                   {std::min(8.0, pitch)});
    }
}

} // namespace sandtable

#include "core/base/text.h"
#include "core/base/tr.h"
#include "widgets/print/products.h"

#include <array>

namespace sandtable {

// Two verniers. The back's ticks are a quarter of a millimetre further apart than the front's, so the pair
// that meet tell how far out the back is, to a quarter of a millimetre.
namespace {

constexpr int ticksEitherSide = 20;
constexpr double stepMillimetres = 0.25;
constexpr double tickLength = 20;

struct Vernier
{
    QPointF middle; ///< As the back is read.
    QPointF along;
    double pitch;

    QPointF across() const { return along.transposed(); }
    /// The front's stand on one side of the line and the back's on the other.
    std::vector<QLineF> ticks(bool back) const;
};

std::vector<QLineF> Vernier::ticks(bool back) const
{
    std::vector<QLineF> lines;
    for (int i = -ticksEitherSide; i <= ticksEitherSide; ++i) {
        const QPointF foot = middle + along * i * (pitch + (back ? points(millimetres(stepMillimetres)) : 0));
        // Unlike lengths keep a tick from being matched with its partner's neighbour.
        const double length =
            tickLength * std::array{1.0, 0.5, 0.75, 0.5}.at(static_cast<std::size_t>(std::abs(i) % 4));
        lines.emplace_back(foot + across() * (back ? -length : length), foot + across() * (back ? 0 : -2));
    }
    return lines;
}

void paintNumbers(Press &press, const Vernier &vernier, PaperLength offset, const QString &name)
{
    const std::vector<QLineF> ticks = vernier.ticks(true);
    for (std::size_t i = 0; i < ticks.size(); i += 4) {
        const double value = offset.units() + ((static_cast<double>(i) - ticksEitherSide) * stepMillimetres);
        QRectF box(0, 0, 30, 10);
        box.moveCenter(ticks[i].p1() - QPointF(vernier.across().x() * 16, vernier.across().y() * 8));
        press.line(numberText(value).replace(u'-', u'−'), box, {9, QFont::DemiBold}, Qt::AlignHCenter);
    }
    QRectF title(0, 0, 150, 14);
    title.moveCenter(vernier.middle + (vernier.along.x() > 0 ? QPointF(0, -48) : QPointF(110, 0)));
    press.line(name, title, {11, QFont::Bold}, vernier.along.x() > 0 ? Qt::AlignHCenter : Qt::AlignLeft);
}

} // namespace

Status addAlignment(Document &document)
{
    constexpr double leastSide = 340;
    const PageSetup page = document.page;
    const Duplex duplex = document.duplex;
    const QRectF frontBody = document.body();
    const QRectF body = behind(frontBody, page, duplex.flip);
    if (std::min(body.width(), body.height()) < leastSide)
        return Error{
            Tr::tr("The alignment page needs upright A5 paper or larger, with margins of 10 mm or so."),
            "paper"};

    const auto pitchIn = [](double room) {
        return std::min(points(millimetres(4)), (room - 70) / (2 * ticksEitherSide));
    };
    const Vernier right{{body.center().x(), body.top() + 62}, {1, 0}, pitchIn(body.width())};
    const Vernier down{{body.left() + 62, body.center().y() + 50}, {0, 1}, pitchIn(body.height() - 100)};

    Document::Sheet &sheet = document.sheets.emplace_back();
    sheet.front = [=](Press &press) {
        const auto through = [&](QPointF point) {
            return behind({point, point}, page, duplex.flip).topLeft();
        };
        for (const Vernier &vernier : {right, down}) {
            std::vector<QLineF> ticks = vernier.ticks(false);
            for (QLineF &tick : ticks)
                tick = {through(tick.p1()), through(tick.p2())};
            press.rules(ticks, 0.8);
        }
        press.line(Tr::tr("Read the other side."),
                   behind({body.left() + 120, body.top() + 110, body.width() - 130, 16}, page, duplex.flip),
                   {11, QFont::Bold}, Qt::AlignHCenter);
    };
    sheet.back = [=](Press &press) {
        for (const Vernier &vernier : {right, down})
            press.rules(vernier.ticks(true), 0.8);
        paintNumbers(press, right, duplex.right, Tr::tr("Backs right (mm)"));
        paintNumbers(press, down, duplex.down, Tr::tr("Backs down (mm)"));
        press.paragraph(
            Tr::tr("1. Hold this side towards you, against a light.\n\n2. On each scale, find where a tick "
                   "meets one of the same length from the other side in a straight line. The small ticks are "
                   "quarters.\n\n3. Type those two numbers in the Print dialog. They are kept for this "
                   "printer.\n\nPrint this page again to check: the middle ticks should now meet."),
            {body.left() + 120, down.middle.y() + 24, std::min(body.width() - 130, 300.0), 1},
            {body.width() > 400 ? 10.0 : 7.5});
    };
    return {};
}

} // namespace sandtable

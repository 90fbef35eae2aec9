#include "widgets/players/optics.h"

#include <QPolygonF>
#include <QUrl>

namespace sandtable {

namespace {

QString groupFor(const QString &screen)
{
    return "screens/" + QString::fromLatin1(QUrl::toPercentEncoding(screen));
}

} // namespace

QTransform Optics::toWindow(QSize window) const
{
    const QSizeF canvas = canvasFor(window);
    const QTransform upright = QTransform::fromTranslate(-canvas.width() / 2, -canvas.height() / 2)
        * QTransform().rotate(90 * quarterTurns) * QTransform::fromScale(mirrored ? -1 : 1, 1)
        * QTransform::fromTranslate(window.width() / 2.0, window.height() / 2.0);
    if (corners == square)
        return upright;
    QTransform keystone;
    QTransform::squareToQuad(QPolygonF(QList<QPointF>(corners.begin(), corners.end())), keystone);
    const QTransform toPixels = QTransform::fromScale(window.width(), window.height());
    return upright * toPixels.inverted() * keystone * toPixels;
}

bool isConvex(const Optics::Corners &corners)
{
    constexpr double leastTurn = 0.02;
    for (std::size_t i = 0; i < corners.size(); ++i) {
        const QPointF in = corners.at((i + 1) % 4) - corners.at(i);
        const QPointF out = corners.at((i + 2) % 4) - corners.at((i + 1) % 4);
        if ((in.x() * out.y()) - (in.y() * out.x()) < leastTurn)
            return false;
    }
    return true;
}

Optics loadOptics(const QString &screen)
{
    QSettings settings;
    settings.beginGroup(groupFor(screen));
    Optics optics;
    optics.fullScreen = settings.value("fullScreen", true).toBool();
    optics.quarterTurns = std::clamp(settings.value("quarterTurns").toInt(), 0, 3);
    optics.mirrored = settings.value("mirrored").toBool();
    optics.pixelsPerInch = std::clamp(settings.value("pixelsPerInch").toDouble(), 0.0, 1000.0);
    for (std::size_t i = 0; i < optics.corners.size(); ++i)
        optics.corners.at(i) = settings.value("corner" + QString::number(i), Optics::square.at(i)).toPointF();
    if (!isConvex(optics.corners))
        optics.corners = Optics::square;
    return optics;
}

void saveOptics(const QString &screen, const Optics &optics)
{
    QSettings settings;
    settings.beginGroup(groupFor(screen));
    settings.setValue("fullScreen", optics.fullScreen);
    settings.setValue("quarterTurns", optics.quarterTurns);
    settings.setValue("mirrored", optics.mirrored);
    settings.setValue("pixelsPerInch", optics.pixelsPerInch);
    for (std::size_t i = 0; i < optics.corners.size(); ++i)
        settings.setValue("corner" + QString::number(i), optics.corners.at(i));
}

} // namespace sandtable

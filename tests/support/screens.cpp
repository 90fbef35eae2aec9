#include "tests/support/screens.h"

#include "tests/support/seat.h"

#include <QGuiApplication>
#include <QJsonArray>
#include <QJsonObject>
#include <QSettings>

#include <qpa/qplatformnativeinterface.h>

namespace sandtable::test {

void plugIn(const QList<VirtualScreen> &screens)
{
    QJsonArray list;
    for (const auto &[name, place, scale] : screens)
        list << QJsonObject{{"name", name},
                            {"x", place.x()},
                            {"y", place.y()},
                            {"width", place.width()},
                            {"height", place.height()},
                            {"logicalDpi", qRound(96 * scale)},
                            {"logicalBaseDpi", 96},
                            {"dpr", 1}};
    QPlatformNativeInterface *platform = QGuiApplication::platformNativeInterface();
    using Configure = void (*)(const QJsonObject &, QPlatformNativeInterface *);
    reinterpret_cast<Configure>(platform->nativeResourceForIntegration("setConfiguration"))(
        {{"screens", list}, {"windowFrameMargins", false}}, platform);
    Seat::settle();
}

std::unique_ptr<Seat> seatWithPlayers()
{
    QSettings().clear();
    auto dm = std::make_unique<Seat>();
    dm->openExample();
    Seat::key(Qt::Key_F5);
    return dm;
}

} // namespace sandtable::test

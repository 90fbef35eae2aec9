#include "tests/support/screens.h"

#include "tests/support/seat.h"

#include <QGuiApplication>
#include <QJsonArray>
#include <QJsonObject>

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

} // namespace sandtable::test

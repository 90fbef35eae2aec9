#pragma once

#include "core/base/result.h"

#include <QImage>
#include <QStringList>

namespace sandtable {

bool isSvg(const QByteArray &bytes);
/// `side` pixels along its longer side. One that names other files is refused, as Qt would load them.
/// `notices` is told of anything in it that Qt cannot draw.
Result<QImage> renderSvg(const QByteArray &bytes, int side, QStringList &notices);

} // namespace sandtable

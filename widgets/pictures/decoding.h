#pragma once

#include "core/base/picture.h"
#include "core/base/result.h"
#include "core/base/ticker.h"

#include <QImage>
#include <QStringList>

namespace sandtable {

struct Decoded
{
    QImage image;
    QString suffix;
    QStringList notices = {};
};

/// A PNG, JPEG, WebP or SVG, turned upright. One that is too large is refused before it is decoded.
/// An SVG is drawn `svgSide` pixels long.
Result<Decoded> decodePicture(const QByteArray &bytes, int svgSide, const Ticker &ticker);
QByteArray pngOf(const QImage &image);

/// A small copy of the picture in that file, for a counter.
Result<Picture> readPortrait(const QString &path);
QImage imageOfPortrait(const Picture &portrait);

} // namespace sandtable

#pragma once

#include <QImage>
#include <QStringList>

#include <vector>

namespace sandtable {

/// Words over the players' picture, as images that are made once and copied in each frame.
/// `canvas` is in logical pixels, and the type is sized by it.

/// Of the width of the picture.
constexpr double logShare = 0.3;

struct Caption
{
    QString text;
    std::vector<int> dice = {};

    bool operator==(const Caption &) const = default;
};

/// A result, large enough to read from across a room.
QImage bannerImage(const std::vector<Caption> &lines, QSize canvas, double pixelRatio);
QImage headingImage(const QString &text, QSize canvas, double pixelRatio);
QImage logImage(const std::vector<Caption> &lines, QSize canvas, double pixelRatio);

} // namespace sandtable

#pragma once

#include "core/base/ticker.h"

#include <QImage>

#include <memory>
#include <vector>

class QPainter;

namespace sandtable {

/// A picture at every halving of its size, so that drawing it costs the same however large it is.
class Pyramid
{
public:
    /// `name` is that of the Picture. If the ticker stops it, it lacks its smaller sizes.
    Pyramid(QString name, QImage image, const Ticker &ticker);

    const QString &name() const { return m_name; }
    /// Draws the part in `window` of the whole picture at `place`. Both are in the painter's pixels.
    void draw(QPainter &painter, const QRectF &place, const QRectF &window, bool smooth) const;

private:
    QString m_name;
    std::vector<QImage> m_levels;
};

using SharedPyramid = std::shared_ptr<const Pyramid>;

} // namespace sandtable

#pragma once

#include <QSettings>
#include <QSize>
#include <QTransform>

#include <array>

namespace sandtable {

/// How the picture must be bent to look right on one screen.
struct Optics
{
    /// Clockwise from the top left, as shares of the window.
    using Corners = std::array<QPointF, 4>;
    static constexpr Corners square = {{{0, 0}, {1, 0}, {1, 1}, {0, 1}}};

    bool fullScreen = true;
    int quarterTurns = 0;
    bool mirrored = false;
    Corners corners = square;
    double pixelsPerInch = 0; ///< The screen's own pixels, as the DM measured them. Zero until then.

    bool operator==(const Optics &) const = default;

    /// The size of the picture before it is turned.
    QSize canvasFor(QSize window) const { return quarterTurns % 2 == 0 ? window : window.transposed(); }
    QTransform toWindow(QSize window) const;
};

/// A shape that a rectangle can be projected on to.
bool isConvex(const Optics::Corners &corners);

Optics loadOptics(const QString &screen);
void saveOptics(const QString &screen, const Optics &optics);

} // namespace sandtable

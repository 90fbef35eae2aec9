#pragma once

#include <QList>
#include <QRect>
#include <QString>

#include <memory>

namespace sandtable::test {

struct VirtualScreen
{
    const char *name;
    QRect place; ///< In its own pixels.
    double scale = 1;
};

inline constexpr VirtualScreen laptop{"A-laptop", {0, 0, 1600, 1000}};
inline constexpr VirtualScreen beamer{"B-projector", {1600, 0, 960, 540}};

/// Leaves just these plugged in to the offscreen platform.
void plugIn(const QList<VirtualScreen> &screens);

class Seat;

/// With fresh settings, the example open and the players' window on.
std::unique_ptr<Seat> seatWithPlayers();

} // namespace sandtable::test

#pragma once

#include <QElapsedTimer>
#include <QEvent>
#include <QGraphicsView>

#include <functional>

namespace sandtable::bench {

constexpr QSize screenSize(1920, 1080);
constexpr QSize largePicture(8192, 8192);
constexpr double playingZoom = 60;
constexpr int frames = 120;

struct Timing
{
    double median;
    double mean;
    double worst;
};

template <class Work>
double millisecondsFor(Work work)
{
    QElapsedTimer clock;
    clock.start();
    work();
    return static_cast<double>(clock.nsecsElapsed()) / 1e6;
}

/// A frame is the input, every timer that falls due, and a repaint of the whole viewport.
/// They come at sixty a second at most, so that timers fall due as often as they would for a user.
Timing timeFrames(QGraphicsView &view, const std::function<void(int)> &input);
void mouse(QGraphicsView &view, QEvent::Type type, QPoint pixel);
/// Out to a third of the size, and back in.
void turnWheel(QGraphicsView &view, int frame);

} // namespace sandtable::bench

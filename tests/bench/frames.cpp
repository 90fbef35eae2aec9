#include "tests/bench/frames.h"

#include <QCoreApplication>
#include <QDeadlineTimer>
#include <QMouseEvent>

#include <algorithm>

namespace sandtable::bench {

Timing timeFrames(QGraphicsView &view, const std::function<void(int)> &input)
{
    std::vector<double> times;
    times.reserve(frames);
    for (int frame = 0; frame < frames; ++frame) {
        const QDeadlineTimer nextFrame(std::chrono::microseconds(16'667), Qt::PreciseTimer);
        times.push_back(millisecondsFor([&] {
            input(frame);
            view.viewport()->update();
            QCoreApplication::processEvents();
        }));
        // Spinning, not sleeping: a core that has slept starts cold, which only the quicker view would
        // suffer.
        while (!nextFrame.hasExpired()) {}
    }
    std::ranges::sort(times);
    return {times[frames / 2], std::ranges::fold_left(times, 0.0, std::plus()) / frames, times.back()};
}

void mouse(QGraphicsView &view, QEvent::Type type, QPoint pixel)
{
    QMouseEvent event(type, pixel, view.viewport()->mapToGlobal(pixel),
                      type == QEvent::MouseMove ? Qt::NoButton : Qt::LeftButton,
                      type == QEvent::MouseButtonRelease ? Qt::NoButton : Qt::LeftButton, {});
    QCoreApplication::sendEvent(view.viewport(), &event);
}

void turnWheel(QGraphicsView &view, int frame)
{
    const QPoint pixel = view.viewport()->rect().center();
    QWheelEvent event(pixel, pixel, {}, {0, frame < frames / 2 ? -12 : 12}, {}, {}, Qt::NoScrollPhase, false);
    QCoreApplication::sendEvent(view.viewport(), &event);
}

} // namespace sandtable::bench

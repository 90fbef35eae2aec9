#pragma once

#include "widgets/players/optics.h"

#include <QWidget>

namespace sandtable {

/// The players' screen in small, with the four corners of the picture to drag.
class CornerPad : public QWidget
{
    Q_OBJECT

public:
    CornerPad(const Optics::Corners &corners, QSize screenPixels, QWidget *parent = nullptr);

    QPointF pixelOf(QPointF share) const;

signals:
    void moved(const sandtable::Optics::Corners &corners);

protected:
    void paintEvent(QPaintEvent *event) override;
    void mousePressEvent(QMouseEvent *event) override;
    void mouseMoveEvent(QMouseEvent *event) override;
    void keyPressEvent(QKeyEvent *event) override;

private:
    QRectF frame() const;
    void moveCorner(QPointF share);
    void setCorners(const Optics::Corners &corners);

    Optics::Corners m_corners;
    QSize m_screenPixels;
    std::size_t m_marked = 0;
    QPointF m_grip;
};

} // namespace sandtable

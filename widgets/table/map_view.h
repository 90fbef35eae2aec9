#pragma once

#include "widgets/paint/board_tiles.h"
#include "widgets/table/tool.h"

#include <QGraphicsView>
#include <QTimer>

namespace sandtable {

class Toast;

/// Shows a TableView, pans and zooms, and hands every other gesture to its tool. Scene units are table
/// inches.
class MapView : public QGraphicsView
{
    Q_OBJECT

public:
    explicit MapView(const TableView &table, QWidget *parent = nullptr);

    Tool *tool() const { return m_tool; }
    /// Cancels the tool that it had.
    void setTool(Tool *tool);
    /// Call it when the TableView has changed.
    void refresh(const std::optional<std::vector<QPointF>> &places);
    void setLifted(const UnitIds &ids);
    void setPicture(SharedPyramid picture) { m_board.setPicture(std::move(picture)); }
    /// It is painted over the tool, and has any press that it claims.
    void setOverlay(Tool *overlay) { m_overlay = overlay ? overlay : &m_idleTool; }
    void setShowsTrails(bool shows);
    Toast &toast() { return *m_toast; }

    double pixelsPerInch() const { return transform().m11(); }
    QPointF tableAt(QPointF pixel) const;
    QRectF visibleArea() const;
    /// Nothing if it is off the map.
    std::optional<QPointF> pointer() const;
    /// Where the pointer is, or the middle of the view if it is elsewhere.
    QPointF pointOfInterest() const;
    Pointer pointerAt(QPointF pixel, Qt::KeyboardModifiers modifiers = {}) const;
    void look(QPointF centre, double pixelsPerInch);
    /// Keeps the point under that pixel where it is.
    void zoom(double factor, QPointF pixel);
    /// It stays fitted as the window is resized, until the DM does something on the map.
    void fit(const QRectF &area);
    /// False if it is in view already.
    bool reveal(QPointF point);
    void panBy(QPoint pixels);

signals:
    void menuRequested(QPointF at, QPoint onScreen);
    /// The tool has had an event, and its hint may have changed.
    void toolUsed();
    /// The DM has panned or zoomed by hand.
    void steered();

protected:
    bool event(QEvent *event) override;
    void drawBackground(QPainter *painter, const QRectF &rect) override;
    void drawForeground(QPainter *painter, const QRectF &rect) override;
    void mousePressEvent(QMouseEvent *event) override;
    void mouseMoveEvent(QMouseEvent *event) override;
    void mouseReleaseEvent(QMouseEvent *event) override;
    void mouseDoubleClickEvent(QMouseEvent *event) override;
    void wheelEvent(QWheelEvent *event) override;
    void keyPressEvent(QKeyEvent *event) override;
    void resizeEvent(QResizeEvent *event) override;
    // It looks the same with the focus, so the repaint that these would ask for is spared.
    void focusInEvent(QFocusEvent * /*event*/) override {}
    void focusOutEvent(QFocusEvent * /*event*/) override {}

private:
    struct Pan
    {
        QPoint last;
        bool moved = false;
    };

    void send(void (Tool::*handler)(const Pointer &), const QMouseEvent *event);

    void widenScene();
    Tool &activeTool() const { return m_overlay->isBusy() ? *m_overlay : *m_tool; }

    const TableView &m_table;
    Sprites m_sprites;
    BoardTiles m_board;
    Toast *m_toast;
    Tool m_idleTool;
    Tool *m_tool = &m_idleTool;
    Tool *m_overlay = &m_idleTool;
    std::optional<QPoint> m_pointer;
    std::optional<Pan> m_pan;
    std::optional<QRectF> m_fitted;

    int m_wheelTurn = 0;
    bool m_showsTrails = false;
};

} // namespace sandtable

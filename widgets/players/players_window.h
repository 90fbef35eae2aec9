#pragma once

#include "widgets/job.h"
#include "widgets/players/optics.h"
#include "widgets/players/stage.h"

#include <QWidget>

namespace sandtable {

/// Shows the stage through the screen's optics. It has no controls, menus or tooltips.
class PlayersWindow : public QWidget
{
    Q_OBJECT

public:
    /// The bar of the test pattern, in inches.
    static constexpr int barLength = 6;

    explicit PlayersWindow(Stage &stage);

    const Optics &optics() const { return m_optics; }
    void setOptics(const Optics &optics);
    /// Logical pixels to a real inch: as measured, or else a guess from what the screen says of itself.
    double truePixelsPerInch() const;
    bool isBlackedOut() const { return m_blackedOut; }
    void setBlackedOut(bool blackedOut);
    /// An inch grid and a bar, in place of the battle.
    void setShowsPattern(bool shows);

signals:
    /// Its size, pixels or optics have changed.
    void reshaped();
    void closedByHand();

protected:
    bool event(QEvent *event) override;
    void paintEvent(QPaintEvent *event) override;

private:
    void paintCanvas(QPainter &painter);
    const QImage &uprightFrame();
    void requestFrame();
    void endPause();
    void redrawNow();

    Stage &m_stage;
    Optics m_optics;
    QImage m_frame;
    QTimer m_pause;
    bool m_frameWanted = false;
    Job m_bending;
    QImage m_bent; ///< For the next paint alone.
    bool m_blackedOut = false;
    bool m_showsPattern = false;
};

} // namespace sandtable

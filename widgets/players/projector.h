#pragma once

#include "core/view/projection.h"
#include "widgets/pictures/map_picture.h"
#include "widgets/players/framing.h"
#include "widgets/players/screen_keeper.h"
#include "widgets/proposal.h"

namespace sandtable {

/// The one gate between the game and the players' window. All that passes it has been through a
/// Projection, or is a Tiding, or has been checked against disclosure.h here.
class Projector : public QObject
{
    Q_OBJECT

public:
    Projector(Game &game, const Proposal &proposal, const MapPicture &picture, QWidget &dmWindow);

    Stage &stage() { return m_stage; }
    PlayersWindow &window() { return m_window; }
    ScreenKeeper &screens() { return m_screens; }

    /// With neither the window nor the preview showing, it does no work.
    bool isLive() const { return m_live; }
    void setPreviewing(bool previewing);
    bool isFrozen() const { return m_frozen; }
    void setFrozen(bool frozen);
    void setBlackedOut(bool blackedOut);
    bool showsLog() const { return m_showsLog; }
    void setShowsLog(bool shows);

    Framing::Mode mode() const { return m_framing.mode(); }
    void setMode(Framing::Mode mode);
    /// What they see, or will once it is no longer frozen.
    QRectF outline() const { return m_outline; }
    /// Stops following or fitting, and shows that.
    void setOutline(const QRectF &area);
    /// The DM's view, which theirs may be following.
    void noteDmView(const QRectF &area);
    /// The DM's view has jumped to a secret, and is not followed again until resumeFollowing().
    void suspendFollowing();
    void resumeFollowing(const QRectF &dmView);
    bool isFollowingSuspended() const { return m_suspended && mode() == Framing::Mode::Follow; }
    /// What the DM's view should fit, given that theirs may be following it.
    QRectF actionToFit() const;

    /// False if it would give something away, and so is not shown.
    bool ping(QPointF place);
    bool showRuler(const Path &path, const QString &reading);

signals:
    void changed();
    void reframed();
    /// The DM's view is to be fitted afresh, as wherever it is now may tell of a secret.
    void followingWanted();

private:
    bool isRunning() const { return m_live && !m_frozen; }
    void updateLiveness();
    void restart();
    void follow(const Change &change);
    void followProposal();
    void updateWords();
    void reshape();
    void reframe();
    std::vector<Caption> captionsOf(const std::vector<Tiding> &tidings) const;

    Game &m_game;
    const Proposal &m_proposal;
    const MapPicture &m_picture;
    Projection m_projection;
    Stage m_stage;
    PlayersWindow m_window;
    ScreenKeeper m_screens;
    Framing m_framing;
    Framing m_frozenFraming;
    QRectF m_outline;
    QSizeF m_dmViewSize;
    std::vector<Tiding> m_told;
    bool m_previewing = false;
    bool m_live = false;
    bool m_frozen = false;
    bool m_suspended = false;
    bool m_replaying = false;
    bool m_showsLog = false;
};

} // namespace sandtable

#include "widgets/players/projector.h"

#include "core/base/tr.h"
#include "core/model/disclosure.h"

namespace sandtable {

namespace {

constexpr std::size_t logLines = 8;
constexpr std::size_t mostGliders = 400;
constexpr auto logKey = "players/log";

} // namespace

Projector::Projector(Game &game, const Proposal &proposal, const MapPicture &picture, QWidget &dmWindow)
    : m_game(game)
    , m_proposal(proposal)
    , m_picture(picture)
    , m_projection(game.battle(), game.rulebook())
    , m_stage(m_projection.table())
    , m_window(m_stage)
    , m_screens(m_window, dmWindow)
    , m_showsLog(QSettings().value(logKey).toBool())
{
    connect(&game, &Game::opened, this, [this] {
        m_framing.reset();
        restart();
    });
    // The DM may only be looking it up, or have yet to hide what is in it.
    connect(&game, &Game::switching, this, [this] { setFrozen(m_frozen || m_screens.isOn()); });
    connect(&game, &Game::changed, this, &Projector::follow);
    connect(&game, &Game::stepTaken, this, [this](const Step &step) {
        if (isRunning() && !step.tidings.empty())
            m_stage.announce(captionsOf(step.tidings));
    });
    connect(&proposal, &Proposal::changed, this, &Projector::followProposal);
    connect(&picture, &MapPicture::changed, this, [this] {
        if (isRunning())
            m_stage.board().setPicture(m_picture.pyramid());
    });
    connect(&m_window, &PlayersWindow::reshaped, this, &Projector::reshape);
    connect(&m_screens, &ScreenKeeper::changed, this, &Projector::updateLiveness);
    m_framing.keepRightClear(m_showsLog);
    reshape();
}

void Projector::setPreviewing(bool previewing)
{
    m_previewing = previewing;
    updateLiveness();
}

void Projector::updateLiveness()
{
    if (std::exchange(m_live, m_previewing || m_screens.isOn()) != m_live) {
        m_frozen = false;
        m_stage.board().setPicture({});
        restart();
    }
    emit changed();
}

void Projector::setFrozen(bool frozen)
{
    if (std::exchange(m_frozen, frozen && m_live) != m_frozen) {
        m_frozenFraming = m_framing;
        restart();
    }
    emit changed();
}

void Projector::setBlackedOut(bool blackedOut)
{
    m_window.setBlackedOut(blackedOut);
    emit changed();
}

void Projector::setShowsLog(bool shows)
{
    QSettings().setValue(logKey, m_showsLog = shows);
    m_framing.keepRightClear(shows);
    updateWords();
    reframe();
    emit changed();
}

void Projector::restart()
{
    if (!isRunning())
        return;
    m_projection = Projection(m_game.battleForPlayers(), m_game.rulebook());
    m_replaying = m_game.replay() != nullptr;
    m_stage.glide({});
    m_stage.announce({});
    m_stage.setProps({});
    m_stage.board().setPicture(m_picture.pyramid());
    m_stage.board().invalidate(std::nullopt);
    updateWords();
    followProposal();
    reframe();
}

void Projector::follow(const Change &change)
{
    if (!isRunning())
        return;
    const TableView &table = m_projection.table();
    std::map<UnitId, Pose> from;
    for (const auto &[id, delta] : change.units) {
        if (const CounterView *counter = change.setup ? nullptr : table.counter(id))
            from[id] = counter->pose;
    }

    // A counter revealed by mistake takes its banner with it.
    if (std::ranges::any_of(change.units, [&](const auto &entry) {
            return table.counter(entry.first) && entry.second.after && entry.second.after->hidden;
        }))
        m_stage.announce({});
    // In a replay, and just after one, the change is not all that differs for them.
    const bool jumps = std::exchange(m_replaying, m_game.replay() != nullptr) || m_replaying;
    const QRectF oldTable = table.table();
    const std::optional<std::vector<QPointF>> places = jumps
        ? m_projection.jumpTo(m_game.battleForPlayers(), m_game.rulebook())
        : m_projection.update(m_game.battleForPlayers(), m_game.rulebook(), change);
    m_stage.board().invalidate(places);
    std::erase_if(from, [&](const auto &entry) {
        return !table.counter(entry.first) || table.counter(entry.first)->pose.at == entry.second.at;
    });
    if (!from.empty() && from.size() <= mostGliders)
        m_stage.glide(std::move(from));

    updateWords();
    if (table.table() != oldTable)
        m_framing.reset();
    if (!places || !places->empty())
        reframe();
}

std::vector<Caption> Projector::captionsOf(const std::vector<Tiding> &tidings) const
{
    std::vector<Caption> captions;
    captions.reserve(tidings.size());
    for (const Tiding &tiding : tidings)
        captions.push_back({m_game.say(tiding.phrase), tiding.dice});
    return captions;
}

void Projector::updateWords()
{
    if (!isRunning())
        return;
    const Battle &battle = m_game.battleForPlayers();
    QString heading = m_game.replay() ? Tr::tr("Replay · %1").arg(clockText(battle)) : clockText(battle);
    for (const Phase &phase : m_game.rulebook().phases(battle)) {
        if (phase.key == battle.progress().phase && !battle.progress().outcome)
            heading += " · " + m_game.say(phase.name);
    }
    m_stage.setHeading(heading);

    // A result that has been undone should not stay up.
    if (std::exchange(m_told, lastTidings(m_game.history(), logLines)) != m_told)
        m_stage.announce({});
    m_stage.setLog(m_showsLog ? captionsOf(m_told) : std::vector<Caption>());
}

/// Only its shape and range. Who lies under it, and how many, would tell of hit dice and hidden counters.
void Projector::followProposal()
{
    if (!isRunning())
        return;
    const Sketch &sketch = m_proposal.sketch();
    // It is drawn over the fog, so it must be one of their own or keep clear of that.
    const auto keepsClear = [&](const Area &area) {
        const Region region = regionOf(area, m_game.battleForPlayers());
        return m_game.battleForPlayers()
            .setup()
            .fog.clearPartOf(region)
            .adjusted(-0.1, -0.1, 0.1, 0.1)
            .contains(bounds(region));
    };
    const bool shown = sketch.area && !sketch.area->id && isSeen(m_game.battleForPlayers(), *sketch.area)
        && (sketch.area->caster || keepsClear(*sketch.area));
    Stage::Props props = m_stage.props();
    props.area = shown ? std::optional(viewOf(*sketch.area, m_game.battleForPlayers())) : std::nullopt;
    props.range = shown && !sketch.arrows.empty() ? std::optional(sketch.arrows.front()) : std::nullopt;
    m_stage.setProps(std::move(props));
}

bool Projector::showRuler(const Path &path, const QString &reading)
{
    if (!isRunning())
        return true;
    const bool safe = std::ranges::none_of(
        path, [this](Position at) { return isSecretPlace(m_game.battleForPlayers(), at.point()); });
    Stage::Props props = m_stage.props();
    props.ruler = safe ? path : Path();
    props.reading = props.ruler.empty() ? QString() : reading;
    m_stage.setProps(std::move(props));
    return safe;
}

bool Projector::ping(QPointF place)
{
    const bool safe = !isSecretPlace(m_game.battleForPlayers(), place);
    if (safe && isRunning())
        m_stage.ping(place);
    return safe;
}

void Projector::reshape()
{
    m_stage.setCanvas(m_window.optics().canvasFor(m_window.size()), m_window.devicePixelRatio());
    if (m_frozen)
        m_stage.look(
            m_frozenFraming.frame(m_projection.table(), m_stage.canvas(), m_window.truePixelsPerInch()));
    reframe();
}

void Projector::reframe()
{
    if (!m_live)
        return;
    const QTransform toPixels =
        m_framing.frame(m_projection.table(), m_stage.canvas(), m_window.truePixelsPerInch());
    m_outline = toPixels.inverted().mapRect(QRectF({}, m_stage.canvas()));
    if (!m_frozen)
        m_stage.look(toPixels);
    emit reframed();
}

void Projector::setMode(Framing::Mode mode)
{
    m_framing.setMode(mode);
    if (mode == Framing::Mode::Battle)
        m_framing.reset();
    else
        m_framing.setArea(m_outline);
    reframe();
    if (mode == Framing::Mode::Follow)
        emit followingWanted();
    emit changed();
}

void Projector::setOutline(const QRectF &area)
{
    if (mode() < Framing::Mode::Dragged)
        setMode(Framing::Mode::Dragged);
    if (isRunning() && std::abs(area.width() - m_outline.width()) > 1e-6)
        m_stage.board().noteZoom();
    // A mere move keeps the very same size, or the scale would differ by a rounding error and every tile be
    // baked again.
    QRectF next = m_framing.area();
    next.moveCenter(area.center());
    m_framing.setArea(std::abs(area.width() - m_outline.width()) > 1e-6 ? area : next);
    reframe();
}

void Projector::noteDmView(const QRectF &area)
{
    const bool zoomed = std::exchange(m_dmViewSize, area.size()) != area.size();
    if (mode() != Framing::Mode::Follow || m_suspended)
        return;
    if (zoomed && isRunning())
        m_stage.board().noteZoom();
    m_framing.setArea(area);
    reframe();
}

void Projector::suspendFollowing()
{
    m_suspended = true;
    emit changed();
}

void Projector::resumeFollowing(const QRectF &dmView)
{
    m_suspended = false;
    noteDmView(dmView);
    emit changed();
}

QRectF Projector::actionToFit() const
{
    return mode() == Framing::Mode::Follow
        ? viewFor(Audience::Players, m_game.battleForPlayers(), m_game.rulebook()).action()
        : m_game.view().action();
}

} // namespace sandtable

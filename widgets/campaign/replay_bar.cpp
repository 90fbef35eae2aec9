#include "widgets/campaign/replay_bar.h"

#include "core/base/tr.h"
#include "widgets/campaign/campaign_dialogs.h"
#include "widgets/controls.h"
#include "widgets/panels/button_row.h"

#include <QComboBox>
#include <QLabel>
#include <QPushButton>
#include <QSlider>

namespace sandtable {

namespace {

constexpr std::chrono::milliseconds moveBeat(700);
constexpr std::chrono::milliseconds resultBeat(2500); // Long enough to read.

} // namespace

ReplayBar::ReplayBar(Game &game, QWidget *parent)
    : QWidget(parent)
    , m_game(game)
    , m_transport(new ButtonRow)
    , m_marks(new ButtonRow)
    , m_slider(new QSlider(Qt::Horizontal))
    , m_place(makeLabel({}, "strong"))
    , m_bookmarks(new QComboBox)
{
    setAutoFillBackground(true);
    setFocusProxy(m_slider);
    auto *layout = new QVBoxLayout(this);
    layout->setContentsMargins(8, 6, 8, 6);
    layout->addLayout(m_marks);
    layout->addLayout(m_transport);
    addTransport();
    addMarks();
    m_beat.setSingleShot(true);
    connect(&m_beat, &QTimer::timeout, this, &ReplayBar::advance);
    connect(&game, &Game::replayMoved, this, &ReplayBar::refresh);
    connect(&game, &Game::ledgerChanged, this, &ReplayBar::refresh);
    hide();
}

std::size_t ReplayBar::position() const
{
    return m_game.history().done();
}

std::size_t ReplayBar::length() const
{
    return m_game.campaign().history().done();
}

void ReplayBar::addTransport()
{
    const auto add = [this](const QString &name, const QString &sign, const QString &tip, bool forwards,
                            const std::function<void()> &act) {
        QPushButton *button = m_transport->add(
            name, sign, act, [this, forwards] { return position() != (forwards ? length() : 0); });
        button->setToolTip(tip);
        button->setAccessibleName(tip);
        button->setFixedWidth(40);
    };
    add("roundBack", "«", Tr::tr("Back a round"), false, [this] { skipRound(false); });
    add("stepBack", "‹", Tr::tr("Back a step"), false, [this] { goTo(position() - 1); });
    m_play = m_transport->add("play", Tr::tr("Play", "a replay"), [this] { setPlaying(!m_beat.isActive()); });
    m_play->setMinimumWidth(72);
    setRole(m_play, "primary");
    add("stepOn", "›", Tr::tr("On a step"), true, [this] { goTo(position() + 1); });
    add("roundOn", "»", Tr::tr("On a round"), true, [this] { skipRound(true); });
    m_slider->setObjectName("timeline");
    m_slider->setAccessibleName(Tr::tr("Timeline"));
    m_transport->addWidget(m_slider, 1);
    connect(m_slider, &QSlider::valueChanged, this,
            [this](int step) { goTo(static_cast<std::size_t>(step)); });
}

void ReplayBar::addMarks()
{
    m_place->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    m_marks->addWidget(m_place, 1);
    m_bookmarks->setObjectName("bookmarks");
    m_bookmarks->setAccessibleName(Tr::tr("Bookmarks"));
    m_bookmarks->setPlaceholderText(Tr::tr("Bookmarks"));
    m_bookmarks->setFixedWidth(150);
    m_marks->addWidget(m_bookmarks);
    connect(m_bookmarks, &QComboBox::activated, this, [this] { goTo(m_bookmarks->currentData().toUInt()); });
    m_marks->add("bookmark", Tr::tr("Mark…"), [this] {
        setPlaying(false);
        openBookmarkDialog(m_game, position(), this);
    });
    m_marks
        ->add("branch", Tr::tr("Branch…"),
              [this] {
                  setPlaying(false);
                  openBranchDialog(m_game, position(), window());
              })
        ->setToolTip(Tr::tr("Start a new battle from this step"));
    m_marks->add("endReplay", Tr::tr("Close"), [this] { m_game.endReplay(); });
}

void ReplayBar::goTo(std::size_t step)
{
    setPlaying(false);
    m_game.replayTo(std::min(step, length()));
}

void ReplayBar::skipRound(bool forwards)
{
    const std::vector<std::size_t> ends = m_game.replay()->roundEnds();
    const auto here = std::ranges::lower_bound(ends, position() + (forwards ? 1 : 0));
    if (forwards)
        goTo(here == ends.end() ? length() : *here);
    else
        goTo(here == ends.begin() ? 0 : *std::prev(here));
}

void ReplayBar::setPlaying(bool playing)
{
    m_play->setText(playing ? Tr::tr("Pause") : Tr::tr("Play", "a replay"));
    m_beat.stop();
    if (playing && position() == length())
        m_game.replayTo(m_game.replay()->roundEnds().front() % std::max<std::size_t>(1, length()));
    if (playing)
        m_beat.start(moveBeat);
}

void ReplayBar::advance()
{
    m_game.replayTo(std::min(position() + 1, length()));
    if (position() == length())
        setPlaying(false);
    else
        m_beat.start(std::ranges::any_of(m_game.history().steps().at(position() - 1).events, &Event::headline)
                         ? resultBeat
                         : moveBeat);
}

void ReplayBar::refresh()
{
    setVisible(m_game.replay() != nullptr);
    if (!m_game.replay()) {
        setPlaying(false);
        return;
    }
    const QSignalBlocker quiet(m_slider);
    m_slider->setRange(0, static_cast<int>(length()));
    m_slider->setValue(static_cast<int>(position()));
    m_place->setText(Tr::tr("Replay · step %1 of %2").arg(position()).arg(length()));
    m_bookmarks->clear();
    for (const Bookmark &mark : m_game.campaign().chapter().bookmarks)
        m_bookmarks->addItem(mark.name, mark.step);
    m_bookmarks->setCurrentIndex(m_bookmarks->findData(m_slider->value()));
    m_bookmarks->setEnabled(m_bookmarks->count() > 0);
    m_transport->refresh();
}

} // namespace sandtable

#include "widgets/panels/turn_bar.h"

#include "core/base/tr.h"
#include "core/history/battle_actions.h"
#include "widgets/controls.h"
#include "widgets/paint/badge_painter.h"
#include "widgets/paint/counter_painter.h"
#include "widgets/theme.h"

#include <QBoxLayout>
#include <QButtonGroup>
#include <QLabel>
#include <QPainter>
#include <QPushButton>
#include <QToolButton>

namespace sandtable {

namespace {

QIcon badgeOf(const Side *side)
{
    if (!side)
        return {};
    QPixmap pixmap(28, 28);
    pixmap.fill(Qt::transparent);
    QPainter painter(&pixmap);
    painter.setRenderHint(QPainter::Antialiasing);
    paintBadge(painter, side->badge, {14, 14}, 10, QColor(side->colour).lighter(135));
    return pixmap;
}

} // namespace

TurnBar::TurnBar(Game &game, QWidget *parent)
    : QFrame(parent)
    , m_game(game)
    , m_buttons(new QButtonGroup(this))
    , m_phaseRow(new QHBoxLayout)
    , m_deployment(makeLabel(Tr::tr("Set-up: moves are free until the battle starts."), "dim"))
    , m_circumstances(makeLabel({}, "strong"))
    , m_waiting(makeButton({}, "link"))
    , m_next(makeIconButton("next", Tr::tr("Next phase (P)")))
    , m_outcome(makeButton({}, "link"))
    , m_initiative(makeButton({}, "phase"))
{
    setObjectName("turnBar");
    setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    m_waiting->setObjectName("waiting");
    m_waiting->setToolTip(Tr::tr("They have a yellow dot. Click to select the next of them."));
    m_next->setObjectName("nextPhase");
    m_next->setFocusPolicy(Qt::TabFocus);
    m_outcome->setObjectName("outcome");
    m_initiative->setObjectName("initiative");
    m_phaseRow->setSpacing(2);
    auto *layout = new QHBoxLayout(this);
    layout->setContentsMargins(10, 5, 10, 5);
    layout->addWidget(m_deployment);
    layout->addLayout(m_phaseRow);
    layout->addWidget(m_next);
    layout->addWidget(m_waiting);
    layout->addStretch();
    layout->addWidget(m_circumstances);
    layout->addWidget(m_outcome);
    layout->addWidget(m_initiative);

    connect(m_buttons, &QButtonGroup::idClicked, this,
            [this](int index) { m_game.run(enterPhase(m_phases.at(static_cast<std::size_t>(index)))); });
    connect(m_waiting, &QPushButton::clicked, this, &TurnBar::nextWaiting);
    connect(m_next, &QToolButton::clicked, this, &TurnBar::nextWanted);
    connect(m_outcome, &QPushButton::clicked, this, &TurnBar::endWanted);
    connect(m_initiative, &QPushButton::clicked, this, &TurnBar::initiativeWanted);
    connect(&game, &Game::opened, this, &TurnBar::refresh);
    connect(&game, &Game::changed, this, &TurnBar::refresh);
    refresh();
}

void TurnBar::showPhases()
{
    const Battle &battle = m_game.battle();
    m_phases = m_game.rulebook().phases(battle);
    while (m_buttons->buttons().size() < std::ssize(m_phases)) {
        QPushButton *button = makeButton({}, "phase");
        button->setCheckable(true);
        m_buttons->addButton(button, static_cast<int>(m_buttons->buttons().size()));
        m_phaseRow->addWidget(button);
    }
    m_waiting->hide();
    m_next->setVisible(battle.round() > 0 && !m_phases.empty());
    for (QAbstractButton *button : m_buttons->buttons()) {
        const auto index = static_cast<std::size_t>(m_buttons->id(button));
        if (index >= m_phases.size()) {
            button->hide();
            continue;
        }
        const Phase &phase = m_phases[index];
        button->setObjectName("phase:" + phase.key);
        const Side *side = battle.side(phase.side);
        const QString name =
            side ? Tr::tr("%1: %2").arg(side->name, m_game.say(phase.name)) : m_game.say(phase.name);
        button->setIcon(badgeOf(side));
        button->setIconSize({12, 12});
        button->setFocusPolicy(Qt::TabFocus);
        button->setAccessibleName(name);
        button->setToolTip(plainTip(name));
        if (phase.key != battle.progress().phase)
            continue;
        button->setChecked(true);
        if (const std::size_t waiting = m_game.view().waiting().size(); waiting > 0 && phase.waiting) {
            m_waiting->setText(Tr::tr(phase.waiting).arg(waiting));
            m_waiting->show();
        }
    }
}

/// Where there is no room for every name, those of the present phase and the next few are kept.
void TurnBar::nameWhatFits()
{
    constexpr int padding = 44;
    constexpr int bare = 24;
    const int count = static_cast<int>(m_phases.size());
    const int present = std::max(0, m_buttons->checkedId());
    int room = width() - 50 - (count * bare);
    for (const QWidget *other :
         std::initializer_list<QWidget *>{m_next, m_circumstances, m_waiting, m_outcome})
        room -= other->isHidden() ? 0 : other->sizeHint().width();
    const int needed = count == 0 ? 0
                                  : fontMetrics().horizontalAdvance(
                                        m_game.say(m_phases[static_cast<std::size_t>(present % count)].name))
            + padding - bare;
    const bool playing = m_game.battle().round() > 0;
    m_initiative->setVisible(playing && m_outcome->isHidden()
                             && m_game.rulebook().procedure(Procedure::Role::Initiative)
                             && room - needed >= m_initiative->sizeHint().width());
    room -= m_initiative->isHidden() ? 0 : m_initiative->sizeHint().width();
    const int shown = count - std::max(0, (needed - room + bare - 1) / bare);
    for (int i = 0; i < count; ++i) {
        const int index = (present + i) % count;
        const Phase &phase = m_phases[static_cast<std::size_t>(index)];
        const QString name = m_game.say(phase.name);
        room -= fontMetrics().horizontalAdvance(name) + padding - (phase.side ? bare : bare + 16);
        const bool named = i == 0 || room >= 0;
        QAbstractButton *button = m_buttons->button(index);
        button->setVisible(playing && (i == 0 || i < shown));
        button->setText(named ? name : QString(phase.side ? "" : "·"));
        button->setMaximumWidth(named ? QWIDGETSIZE_MAX : bare - 2);
        setRole(button, named ? "phase" : "pip");
    }
}

void TurnBar::resizeEvent(QResizeEvent * /*event*/)
{
    nameWhatFits();
}

void TurnBar::showOutcome()
{
    const Battle &battle = m_game.battle();
    const Side *victor = battle.side(m_game.rulebook().victor(battle));
    if (battle.progress().outcome)
        m_outcome->setText(Tr::tr("Battle over: aftermath…"));
    else if (victor)
        m_outcome->setText(plainCaption(Tr::tr("Only %1 stands: end the battle…").arg(victor->name)));
    m_outcome->setVisible(battle.progress().outcome || victor);
}

void TurnBar::refresh()
{
    const Battle &battle = m_game.battle();
    showPhases();
    showOutcome();
    QStringList order;
    for (const SideId id : battle.progress().initiative) {
        if (const Side *side = battle.side(id))
            order << side->name;
    }
    m_deployment->setVisible(battle.round() == 0);
    showText(m_circumstances, m_game.rulebook().circumstances(battle));
    m_initiative->setText(order.isEmpty() ? Tr::tr("Roll initiative")
                                          : plainCaption(Tr::tr("First: %1").arg(order.front())));
    m_initiative->setToolTip(plainTip(
        order.isEmpty() ? QString() : Tr::tr("Initiative: %1. Click to change it.").arg(order.join(", "))));
    nameWhatFits();
}

bool TurnBar::nextPhase()
{
    const auto current = std::ranges::find(m_phases, m_game.battle().progress().phase, &Phase::key);
    return current != m_phases.end() && current + 1 != m_phases.end() && m_game.run(enterPhase(current[1]));
}

void TurnBar::nextWaiting()
{
    const Battle &battle = m_game.battle();
    const std::vector<SideId> &order = battle.progress().initiative;
    UnitIds waiting(std::from_range, m_game.view().waiting());
    if (waiting.empty())
        return;
    std::ranges::stable_sort(waiting, {}, [&](UnitId id) {
        return std::ranges::find(order, battle.unit(id)->side) - order.begin();
    });
    const auto current = std::ranges::find_first_of(waiting, m_game.selection());
    const UnitId next =
        current == waiting.end() || current + 1 == waiting.end() ? waiting.front() : current[1];
    m_game.select({next});
    emit unitPicked(next);
}

} // namespace sandtable

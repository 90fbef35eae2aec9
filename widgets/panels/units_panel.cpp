#include "widgets/panels/units_panel.h"

#include "core/base/tr.h"
#include "widgets/controls.h"
#include "widgets/panels/unit_card.h"

#include <QBoxLayout>
#include <QLabel>
#include <QScrollBar>

namespace sandtable {

namespace {

constexpr std::size_t mostSelected = 4;
constexpr int tallColumn = 780;

} // namespace

UnitsPanel::UnitsPanel(Game &game, Proposal &proposal, QWidget *parent)
    : QScrollArea(parent)
    , m_game(game)
    , m_proposal(proposal)
    , m_layout(new QVBoxLayout)
    , m_note(makePanelText("dim"))
{
    auto *content = new QWidget;
    content->setLayout(m_layout);
    m_layout->setContentsMargins({});
    m_layout->addWidget(m_note);
    m_layout->addStretch();
    m_note->setContentsMargins(8, 6, 8, 6);
    setWidget(content);
    setWidgetResizable(true);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setFocusPolicy(Qt::NoFocus);

    setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Maximum);
    m_refreshSoon.setSingleShot(true);
    connect(&m_refreshSoon, &QTimer::timeout, this, &UnitsPanel::refresh);
    // The proposal follows every change of the battle and of the selection.
    connect(&proposal, &Proposal::changed, &m_refreshSoon, qOverload<>(&QTimer::start));
    connect(&game, &Game::opened, this, [this] {
        for (const auto &[id, card] : std::exchange(m_cards, {}))
            delete card;
    });
    refresh();
}

UnitIds UnitsPanel::wanted() const
{
    UnitIds ids = m_game.selection();
    ids.resize(std::min(ids.size(), mostSelected));
    const auto add = [&](UnitId id) {
        if (m_game.battle().unit(id) && !std::ranges::contains(ids, id))
            ids.push_back(id);
    };
    // On a short screen the odds need the room more.
    if (m_proposal.procedure().isAttack() && columnHeight() >= tallColumn) {
        for (const auto &[id, label] : m_proposal.sketch().targets)
            add(id);
    }
    for (const auto &[id, card] : m_cards) {
        if (card->isPinned())
            add(id);
    }
    return ids;
}

void UnitsPanel::refresh()
{
    const UnitIds ids = wanted();
    std::map<UnitId, UnitCard *> old = std::exchange(m_cards, {});
    for (const UnitId id : ids) {
        UnitCard *card = std::exchange(old[id], nullptr);
        const auto spare = std::ranges::find_if(old, [&](const auto &entry) {
            return entry.second && !entry.second->isEditing() && !entry.second->isPinned()
                && !std::ranges::contains(ids, entry.first);
        });
        if (!card && spare != old.end()) {
            card = std::exchange(spare->second, nullptr);
            card->setUnit(id);
        } else if (!card) {
            card = new UnitCard(m_game, id, m_painter);
            connect(card, &UnitCard::rearranged, &m_refreshSoon, qOverload<>(&QTimer::start));
            connect(card, &UnitCard::menuRequested, this, &UnitsPanel::menuRequested, Qt::QueuedConnection);
        }
        if (const auto place = static_cast<int>(m_cards.size()); m_layout->indexOf(card) != place)
            m_layout->insertWidget(place, card);
        m_cards[id] = card;
        card->refresh();
        card->show();
    }
    for (const auto &[id, card] : old) {
        if (card) {
            m_layout->removeWidget(card);
            card->hide();
            card->deleteLater();
        }
    }
    const auto unshown =
        static_cast<int>(m_game.selection().size() - std::min(m_game.selection().size(), mostSelected));
    const QString more = unshown > 0 ? Tr::tr("…and %n more selected.", nullptr, unshown) : QString();
    showText(m_note, ids.empty() ? Tr::tr("Select a counter to see it here, and to fight with it.") : more);
    updateGeometry();
}

/// As tall as its cards, but leaving most of the column to the combat panel unless a unit is being edited.
QSize UnitsPanel::sizeHint() const
{
    const int atRest = columnHeight() >= tallColumn ? 36 : 28;
    const bool editing =
        std::ranges::any_of(m_cards, [](const auto &entry) { return entry.second->isEditing(); });
    return {width(),
            std::min(m_layout->totalHeightForWidth(width() - verticalScrollBar()->sizeHint().width()),
                     columnHeight() * (editing ? 70 : atRest) / 100)};
}

int UnitsPanel::columnHeight() const
{
    return parentWidget() ? parentWidget()->height() : height();
}

bool UnitsPanel::eventFilter(QObject *watched, QEvent *event)
{
    if (event->type() == QEvent::Resize || (event->type() == QEvent::LayoutRequest && watched == widget()))
        updateGeometry();
    return QScrollArea::eventFilter(watched, event);
}

void UnitsPanel::editSelected()
{
    refresh();
    if (!m_game.selection().empty())
        m_cards.at(m_game.selection().front())->setEditing(true);
}

} // namespace sandtable

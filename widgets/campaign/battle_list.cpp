#include "widgets/campaign/battle_list.h"

#include "core/base/tr.h"
#include "core/history/chapter_deeds.h"
#include "core/view/losses.h"
#include "core/view/projection.h"
#include "widgets/paint/table_painter.h"
#include "widgets/pictures/map_file.h"
#include "widgets/theme.h"

#include <QDropEvent>

namespace sandtable {

namespace {

constexpr QSize thumbnailSize(176, 110);

QString captionOf(const Ledger &ledger, const Chapter &chapter, const Battle &battle)
{
    QStringList lines = {battle.setup().name, chapter.date, verdictText(battle)};
    if (chapter.accepted)
        lines << Tr::tr("Losses carried");
    else if (std::ranges::any_of(ledger.chapters, [&](const Chapter &other) {
                 return other.accepted && other.fight == chapter.fight;
             }))
        lines << Tr::tr("Its copy’s losses were carried");
    else if (battle.progress().outcome)
        lines << Tr::tr("Losses not carried yet");
    lines.removeAll({});
    return lines.join(u'\n');
}

QIcon untinted(const QPixmap &pixmap)
{
    QIcon icon(pixmap);
    icon.addPixmap(pixmap, QIcon::Selected);
    return icon;
}

} // namespace

BattleList::BattleList(Game &game, QWidget *parent)
    : QListWidget(parent)
    , m_game(game)
{
    setObjectName("battles");
    setAccessibleName(Tr::tr("Battles"));
    setIconSize(thumbnailSize);
    setDragDropMode(InternalMove);
    setVerticalScrollMode(ScrollPerPixel);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    connect(&game, &Game::loaded, this, [this] {
        m_drawing.cancel();
        m_thumbnails.clear();
    });
    connect(this, &QListWidget::currentRowChanged, this, [this](int row) {
        if (row >= 0)
            m_game.openBattle(m_game.ledger().chapters.at(static_cast<std::size_t>(row)).id);
    });
}

void BattleList::refresh()
{
    const QSignalBlocker quiet(this);
    const std::vector<Chapter> &chapters = m_game.ledger().chapters;
    while (count() > std::ssize(chapters))
        delete item(count() - 1);
    QPixmap blank(thumbnailSize);
    blank.fill(theme::colour(theme::Ui::Card));
    for (int row = 0; row < std::ssize(chapters); ++row) {
        const Chapter &chapter = chapters[static_cast<std::size_t>(row)];
        QListWidgetItem *entry = row < count() ? item(row) : new QListWidgetItem(this);
        const QIcon &icon = m_thumbnails[chapter.id].icon;
        entry->setText(
            captionOf(m_game.ledger(), chapter, m_game.campaign().histories.at(chapter.id).battle()));
        entry->setIcon(icon.isNull() ? untinted(blank) : icon);
        entry->setSizeHint(thumbnailSize + QSize(0, 14));
        if (chapter.id == m_game.campaign().current)
            setCurrentRow(row);
    }
    drawNextThumbnail();
}

void BattleList::drawNextThumbnail()
{
    for (const Chapter &chapter : m_game.ledger().chapters) {
        const History &history = m_game.campaign().histories.at(chapter.id);
        if (m_drawing.isRunning() || !isVisible() || m_thumbnails[chapter.id].state == history.state())
            continue;
        m_drawing.start(
            {},
            [battle = history.battle(), rules = &history.rulebook()](const Ticker &ticker) {
                const TableView view = viewFor(Audience::Dm, battle, *rules);
                const Result<SharedPyramid> picture = pyramidOf(battle.setup().backdrop, ticker);
                return renderTable(view, picture ? picture->get() : nullptr, withMargin(view.action()),
                                   thumbnailSize * 4)
                    .scaled(thumbnailSize * 2, Qt::IgnoreAspectRatio, Qt::SmoothTransformation);
            },
            [this, id = chapter.id, state = history.state()](const QImage &image) {
                m_thumbnails[id] = {state, untinted(QPixmap::fromImage(image))};
                refresh();
            });
    }
}

void BattleList::dropEvent(QDropEvent *event)
{
    // The list follows the campaign, and must not also move the row itself.
    event->setDropAction(Qt::IgnoreAction);
    const int row = indexAt(event->position().toPoint()).row();
    const Deed move =
        moveBattle(m_game.campaign().current, static_cast<std::size_t>(row < 0 ? count() : row));
    QMetaObject::invokeMethod(this, [this, move] { m_game.run(move); }, Qt::QueuedConnection);
}

} // namespace sandtable

#include "app/welcome_page.h"

#include "app/documents.h"
#include "core/base/tr.h"
#include "core/storage/library_files.h"
#include "core/view/projection.h"
#include "widgets/controls.h"
#include "widgets/paint/table_painter.h"
#include "widgets/theme.h"

#include <QBoxLayout>
#include <QFileInfo>
#include <QGridLayout>
#include <QLabel>
#include <QPushButton>
#include <QTimer>
#include <QToolButton>

namespace sandtable {

namespace {

/// The action in a picture of that shape, cropped rather than show anything beyond the table.
QRectF framing(const TableView &view, QSizeF shape)
{
    const QRectF action = withMargin(view.action());
    const QRectF table = view.table();
    QRectF frame(
        {},
        shape.scaled(shape.scaled(action.size(), Qt::KeepAspectRatioByExpanding).boundedTo(table.size()),
                     Qt::KeepAspectRatio));
    frame.moveCenter(action.center());
    frame.moveTo(std::max(0.0, std::min(frame.x(), table.width() - frame.width())),
                 std::max(0.0, std::min(frame.y(), table.height() - frame.height())));
    return frame;
}

/// A rulebook's example, and the way to a battle of one's own under it.
QWidget *cardFor(const Rulebook &rulebook, Documents &documents)
{
    constexpr QSize pictureSize(380, 190);
    const QString suffix = &rulebook == allRulebooks().front() ? QString() : u':' + rulebook.id();
    auto *card = new QFrame;
    setRole(card, "card");
    auto *tile = new QToolButton;
    tile->setObjectName("example" + suffix);
    tile->setAccessibleName(Tr::tr("%1: open the example").arg(rulebook.name()));
    tile->setToolTip(Tr::tr("Open the example"));
    tile->setIconSize(pictureSize);
    tile->setFixedSize(pictureSize + QSize(10, 10));
    tile->setCursor(Qt::PointingHandCursor);
    QPushButton *example = makeButton(Tr::tr("Open the example"), "link");
    QPushButton *blank = makeButton(Tr::tr("New battle"));
    blank->setObjectName("newBattle" + suffix);
    blank->setAccessibleName(Tr::tr("%1: new battle").arg(rulebook.name()));

    auto *buttons = new QHBoxLayout;
    buttons->addWidget(makeLabel(rulebook.name(), "heading"), 1);
    buttons->addWidget(example);
    buttons->addWidget(blank);
    auto *layout = new QVBoxLayout(card);
    layout->addWidget(tile);
    layout->addLayout(buttons);
    layout->addWidget(makeParagraph(rulebook.blurb(), "dim"));

    for (const QAbstractButton *button : std::initializer_list<QAbstractButton *>{tile, example})
        QObject::connect(button, &QAbstractButton::clicked, &documents,
                         [&] { documents.openExample(rulebook); });
    QObject::connect(blank, &QPushButton::clicked, &documents, [&] { documents.newCampaign(rulebook); });
    // The window is up before the pictures are drawn, and one that opens a file never needs them.
    QTimer::singleShot(0, tile, [tile, &rulebook, pictureSize] {
        if (!tile->isVisibleTo(tile->window()))
            return;
        const TableView view = viewFor(Audience::Dm, loadExample(rulebook.id()).history());
        tile->setIcon(QPixmap::fromImage(
            renderTable(view, nullptr, framing(view, pictureSize), pictureSize * 2 * tile->devicePixelRatio())
                .scaled(pictureSize * tile->devicePixelRatio(), Qt::IgnoreAspectRatio,
                        Qt::SmoothTransformation)));
    });
    return card;
}

} // namespace

WelcomePage::WelcomePage(Documents &documents, QWidget *parent)
    : QFrame(parent)
{
    setObjectName("welcome");
    auto *choices = new QVBoxLayout;
    const auto addChoice = [&](const QString &icon, const QString &text,
                               const std::function<void()> &chosen) {
        QPushButton *button = makeButton(u' ' + fontMetrics().elidedText(text, Qt::ElideMiddle, 240), "tile");
        button->setIcon(theme::icon(icon));
        button->setFixedWidth(290);
        connect(button, &QPushButton::clicked, &documents, chosen);
        choices->addWidget(button);
        return button;
    };
    auto *logo = new QLabel;
    logo->setPixmap(QIcon(":/icons/sandtable.svg").pixmap(72));
    choices->addWidget(logo);
    choices->addWidget(makeLabel(QCoreApplication::applicationName(), "banner"));
    choices->addWidget(makeLabel(Tr::tr("Mass combat for old-school campaigns"), "dim"));
    choices->addSpacing(22);
    addChoice("guide", Tr::tr("Guided first battle"), [this] {
        emit guideWanted();
    })->setObjectName("beginGuide");
    addChoice("manual", Tr::tr("Manual"), [this] { emit manualWanted(); });
    addChoice("open", Tr::tr("Open…"), [&documents] { documents.browse(); });
    const QStringList recent = Documents::recentFiles().mid(0, 4);
    if (!recent.isEmpty()) {
        choices->addSpacing(12);
        choices->addWidget(makeLabel(Tr::tr("Recent"), "dim"));
    }
    for (const QString &path : recent) {
        QPushButton *button = addChoice("next", QFileInfo(path).completeBaseName(),
                                        [&documents, path] { documents.open(path); });
        button->setObjectName("recent");
        button->setToolTip(plainTip(path));
    }
    choices->addStretch();

    auto *cards = new QGridLayout;
    cards->setSpacing(14);
    for (const Rulebook *rulebook : allRulebooks()) {
        const auto [line, column] = std::div(cards->count(), 2);
        cards->addWidget(cardFor(*rulebook, documents), line, column);
    }

    auto *row = new QHBoxLayout;
    row->addStretch();
    row->addLayout(choices);
    row->addSpacing(48);
    row->addLayout(cards);
    row->addStretch();
    auto *layout = new QVBoxLayout(this);
    layout->addStretch(2);
    layout->addLayout(row);
    layout->addStretch(3);
}

} // namespace sandtable

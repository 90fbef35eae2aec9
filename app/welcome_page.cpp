#include "app/welcome_page.h"

#include "app/documents.h"
#include "core/base/tr.h"
#include "core/storage/campaign_file.h"
#include "widgets/controls.h"
#include "widgets/paint/table_painter.h"
#include "widgets/theme.h"

#include <QBoxLayout>
#include <QFileInfo>
#include <QLabel>
#include <QPushButton>
#include <QToolButton>

namespace sandtable {

namespace {

QToolButton *exampleTile(double pixelRatio)
{
    constexpr QSize pictureSize(560, 380);
    const History history = loadCampaign(Documents::examplePath)->history();
    auto *tile = new QToolButton;
    tile->setObjectName("example");
    tile->setToolButtonStyle(Qt::ToolButtonTextUnderIcon);
    tile->setText(Tr::tr("Open the example: %1").arg(history.battle().setup().name));
    const TableView view(history.battle(), history.rulebook());
    tile->setIcon(
        QPixmap::fromImage(renderTable(view, nullptr, withMargin(view.action()), pictureSize * pixelRatio)));
    tile->setIconSize(pictureSize);
    tile->setCursor(Qt::PointingHandCursor);
    return tile;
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
        button->setFixedWidth(310);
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
    addChoice("new", Tr::tr("New battle"), [&documents] {
        documents.newCampaign();
    })->setObjectName("newBattle");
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

    QToolButton *example = exampleTile(devicePixelRatio());
    connect(example, &QToolButton::clicked, &documents, &Documents::openExample);
    auto *row = new QHBoxLayout;
    row->addStretch();
    row->addLayout(choices);
    row->addSpacing(48);
    row->addWidget(example, 0, Qt::AlignTop);
    row->addStretch();
    auto *layout = new QVBoxLayout(this);
    layout->addStretch(2);
    layout->addLayout(row);
    layout->addStretch(3);
}

} // namespace sandtable

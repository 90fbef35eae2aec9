#include "app/picture_menu.h"

#include "core/base/text.h"
#include "core/base/tr.h"
#include "core/history/counter_actions.h"
#include "core/storage/campaign_file.h"
#include "widgets/controls.h"
#include "widgets/dialogs/battle_dialogs.h"
#include "widgets/dialogs/file_dialogs.h"
#include "widgets/forms/form_dialog.h"
#include "widgets/pictures/decoding.h"

#include <QFileInfo>
#include <QLabel>
#include <QMimeData>

namespace sandtable {

namespace {

constexpr auto pictureFiles = "*.png *.jpg *.jpeg *.webp *.svg";

QString fileIn(const QMimeData &contents)
{
    return contents.urls().value(0).toLocalFile();
}

QString loadingText(const QString &path)
{
    return Tr::tr("Loading %1").arg(QFileInfo(path).fileName());
}

QString describeBackdrop(const Battle &battle)
{
    const Backdrop &backdrop = battle.setup().backdrop;
    const QRectF area = backdrop.picture ? backdrop.area() : battle.setup().table();
    const auto off = static_cast<int>(std::ranges::count_if(
        battle.onTable(), [&](const Unit *unit) { return !area.contains(unit->pose.at.point()); }));
    const QString size = Tr::tr("On the table it will be %1 × %2.")
                             .arg(inchesText(inches(area.width())), inchesText(inches(area.height())));
    return off == 0 ? size : size + u' ' + Tr::tr("That leaves %n counter(s) off it.", nullptr, off);
}

} // namespace

PictureMenu::PictureMenu(Game &game, MapPicture &picture, QWidget *parent)
    : QMenu(Tr::tr("Map &Picture"), parent)
    , m_game(game)
    , m_picture(picture)
{
    addAction(Tr::tr("&Load a Picture or Universal VTT…"), Qt::CTRL | Qt::Key_M, this,
              &PictureMenu::browseForMap);
    const QList<QAction *> needPicture = {
        addAction(Tr::tr("Scale by a Known &Distance"), this,
                  [this] { emit scalingWanted(ScalingTool::By::KnownLength); }),
        addAction(Tr::tr("Scale by Its &Grid"), this,
                  [this] { emit scalingWanted(ScalingTool::By::OwnGrid); }),
        addAction(Tr::tr("&Size and Place…"), this,
                  [this] {
                      openActionDialog(
                          m_game, Tr::tr("Map Picture"),
                          [this](Form &form) { return resizeBackdrop(form, m_game.battle()); },
                          parentWidget());
                  }),
        addAction(Tr::tr("&Remove It"), this, [this] { m_game.run(removeBackdrop()); }),
    };
    connect(this, &QMenu::aboutToShow, this, [this, needPicture] {
        for (QAction *action : needPicture)
            action->setEnabled(static_cast<bool>(m_game.battle().setup().backdrop.picture));
    });
    connect(&game, &Game::opened, &m_mapJob, &Job::cancel);
    connect(&game, &Game::opened, &m_portraitJob, &Job::cancel);
}

void PictureMenu::browseForMap()
{
    const QString path =
        askFileToOpen(parentWidget(), Tr::tr("Map Picture"),
                      Tr::tr("Maps (%1 *.dd2vtt *.uvtt *.df2vtt);;All files (*)").arg(pictureFiles));
    if (!path.isEmpty())
        loadMap(path);
}

void PictureMenu::browseForPortrait()
{
    const QString path = askFileToOpen(parentWidget(), Tr::tr("Picture for a Counter"),
                                       Tr::tr("Pictures (%1);;All files (*)").arg(pictureFiles));
    if (!path.isEmpty())
        loadPortrait(path, m_game.selection());
}

bool PictureMenu::canTake(const QMimeData &contents)
{
    return !fileIn(contents).isEmpty() || contents.hasImage();
}

bool PictureMenu::take(const QMimeData &contents, UnitId counter)
{
    const QString path = fileIn(contents);
    if (!path.isEmpty() && counter) {
        const bool selected = std::ranges::contains(m_game.selection(), counter);
        loadPortrait(path, selected ? m_game.selection() : UnitIds{counter});
    } else if (!path.isEmpty()) {
        loadMap(path);
    } else if (contents.hasImage()) {
        m_mapJob.start(
            Tr::tr("Loading the picture"),
            [image = contents.imageData().value<QImage>()](const Ticker &ticker) {
                return mapFromImage(image, ticker);
            },
            [this](const Result<LoadedMap> &map) { offer(map); });
    }
    return canTake(contents);
}

void PictureMenu::loadMap(const QString &path)
{
    m_mapJob.start(
        loadingText(path), [path](const Ticker &ticker) { return readMapFile(path, ticker); },
        [this](const Result<LoadedMap> &map) { offer(map); });
}

void PictureMenu::loadPortrait(const QString &path, const UnitIds &units)
{
    m_portraitJob.start(
        loadingText(path), [path](const Ticker &) { return readPortrait(path); },
        [this, units](const Result<Picture> &portrait) {
            if (!portrait)
                showMessage(parentWidget(), Tr::tr("Picture for a Counter"), portrait.error().message);
            else if (hasRoomFor(*portrait))
                m_game.run(setPortrait(units, *portrait));
        });
}

bool PictureMenu::hasRoomFor(const Picture &picture)
{
    const Status room = checkRoomFor(picture, m_game.campaign());
    if (!room)
        showMessage(parentWidget(), Tr::tr("No Room"), room.error().message);
    return static_cast<bool>(room);
}

void PictureMenu::offer(const Result<LoadedMap> &map)
{
    if (!map)
        showMessage(parentWidget(), Tr::tr("Map Picture"), map.error().message);
    if (!map || !hasRoomFor(map->plan.picture))
        return;

    m_picture.expect(map->pyramid);
    QLabel *result = makeParagraph();
    const auto ask = [this, result, loaded = *map](Form &form) {
        const Action lay = layMap(form, loaded.plan, m_game.battle());
        result->clear();
        std::ignore =
            m_game.tryOut(lay, [&](const Battle &after) { result->setText(describeBackdrop(after)); });
        return lay;
    };
    FormDialog *dialog = openActionDialog(m_game, Tr::tr("Lay the Map"), ask, parentWidget());
    dialog->addBelow(result);
    const QString size = map->plan.inSquares
        ? Tr::tr("It is %1 × %2 squares. The file does not say how large a square is.")
        : Tr::tr("It is %1 × %2 pixels. Once it is laid, Battle > Map Picture can scale it by a known "
                 "distance or by its grid.");
    dialog->addBelow(makeParagraph(size.arg(map->plan.size.width()).arg(map->plan.size.height()), "dim"));
    for (const QString &notice : map->notices)
        dialog->addBelow(makeParagraph(notice, "warning"));
}

void PictureMenu::scaleBy(ScalingTool::By method, QLineF line)
{
    const auto ask = method == ScalingTool::By::OwnGrid ? scaleBackdropByGrid : scaleBackdropByDistance;
    if (m_game.battle().setup().backdrop.picture)
        openActionDialog(
            m_game, Tr::tr("Scale the Picture"),
            [this, ask, line](Form &form) { return ask(form, m_game.battle(), line); }, parentWidget())
            ->focusOn("cells");
}

void PictureMenu::exportPicture()
{
    if (m_exportJob.isRunning()) {
        m_game.refuse(Tr::tr("The last picture is still being drawn."));
        return;
    }
    // It starts as the players' every time, so that a secret is never sent out by habit.
    PictureRequest request;
    FormDialog dialog(
        Tr::tr("Export Picture"),
        [&](Form &form) {
            request = {.extent = m_request.extent, .size = m_request.size};
            form.option("audience", Tr::tr("As seen by"), request.audience,
                        {{"dm", Tr::tr("The DM, with every secret")}, {"players", Tr::tr("The players")}});
            editExtentAndSize(form, request);
        },
        [](const Inputs &) { return Status(); }, parentWidget());
    dialog.setAttribute(Qt::WA_DeleteOnClose, false);
    if (dialog.exec() != QDialog::Accepted)
        return;
    m_request = request;
    const QString path = askFileToSave(parentWidget(), Tr::tr("Export Picture"),
                                       Tr::tr("PNG pictures (*.png)"), m_game.battle().setup().name, "png");
    if (path.isEmpty())
        return;

    m_exportJob.start(
        Tr::tr("Drawing %1").arg(QFileInfo(path).fileName()),
        [view = viewFor(request.audience,
                        request.audience == Audience::Dm ? m_game.battle() : m_game.battleForPlayers(),
                        m_game.rulebook()),
         decoded = m_picture.pyramid(), request, path](const Ticker &ticker) -> Status {
            const Result<SharedPyramid> picture =
                decoded ? decoded : pyramidOf(view.ground().backdrop, ticker);
            return picture ? sandtable::exportPicture(view, picture->get(), request, path, ticker)
                           : picture.error();
        },
        [this](const Status &status) {
            if (!status)
                showMessage(parentWidget(), Tr::tr("Export Picture"), status.error().message);
        });
}

} // namespace sandtable

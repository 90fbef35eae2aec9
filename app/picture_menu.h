#pragma once

#include "widgets/pictures/export.h"
#include "widgets/pictures/map_file.h"
#include "widgets/pictures/map_picture.h"
#include "widgets/tools/scaling_tool.h"

#include <QMenu>

class QMimeData;

namespace sandtable {

/// Pictures in and out: the map, counters' portraits, and the battle as a PNG. Files are read and written
/// away from the interface thread.
class PictureMenu : public QMenu
{
    Q_OBJECT

public:
    PictureMenu(Game &game, MapPicture &picture, QWidget *parent);

    std::vector<Job *> jobs() { return {&m_mapJob, &m_portraitJob, &m_exportJob}; }
    const SharedPyramid &decoded() const { return m_picture.pyramid(); }
    void browseForMap();
    void browseForPortrait();
    void exportPicture();
    /// A file or an image from a drop or the clipboard. A file that falls on a counter becomes its picture.
    /// False if there was neither.
    bool take(const QMimeData &contents, UnitId counter = {});
    static bool canTake(const QMimeData &contents);
    void scaleBy(ScalingTool::By method, QLineF line);

signals:
    void scalingWanted(sandtable::ScalingTool::By method);

private:
    void loadMap(const QString &path);
    void loadPortrait(const QString &path, const UnitIds &units);
    void offer(const Result<LoadedMap> &map);
    bool hasRoomFor(const Picture &picture);

    Game &m_game;
    MapPicture &m_picture;
    Job m_mapJob;
    Job m_portraitJob;
    Job m_exportJob;
    PictureRequest m_request;
};

} // namespace sandtable

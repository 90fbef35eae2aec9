#pragma once

#include "widgets/game.h"
#include "widgets/job.h"

#include <QListWidget>

#include <map>

namespace sandtable {

/// The campaign's battles, with a picture of each. The current row is the open battle.
class BattleList : public QListWidget
{
    Q_OBJECT

public:
    explicit BattleList(Game &game, QWidget *parent = nullptr);

    void refresh();

protected:
    void dropEvent(QDropEvent *event) override;

private:
    struct Thumbnail
    {
        int state = -1;
        QIcon icon = {};
    };

    void drawNextThumbnail();

    Game &m_game;
    std::map<BattleId, Thumbnail> m_thumbnails;
    Job m_drawing;
};

} // namespace sandtable

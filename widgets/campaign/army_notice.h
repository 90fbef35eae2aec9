#pragma once

#include "widgets/game.h"
#include "widgets/panels/notice_bar.h"

namespace sandtable {

/// Says when the open battle and the standing armies have parted ways.
class ArmyNotice : public NoticeBar
{
public:
    ArmyNotice(Game &game, std::function<void()> showCampaign);

private:
    void check();

    Game &m_game;
    std::function<void()> m_showCampaign;
};

} // namespace sandtable

#include "widgets/campaign/army_notice.h"

#include "core/base/tr.h"
#include "core/history/enlistment.h"

namespace sandtable {

ArmyNotice::ArmyNotice(Game &game, std::function<void()> showCampaign)
    : NoticeBar("armyNotice")
    , m_game(game)
    , m_showCampaign(std::move(showCampaign))
{
    connect(&game, &Game::opened, this, [this] { check(); });
    connect(&game, &Game::ledgerChanged, this, [this] { check(); });
    connect(&game, &Game::replayMoved, this, [this] { check(); });
    connect(&game, &Game::changed, this, [this] {
        if (isVisible() || m_game.canRedo())
            check();
    });
}

void ArmyNotice::check()
{
    const auto outdated = static_cast<int>(m_game.replay() ? 0 : outdatedCounters(m_game.campaign()).size());
    if (outdated > 0)
        post(Tr::tr("The standing armies have changed since %n counter(s) here took the field.", nullptr,
                    outdated),
             {{Tr::tr("Bring Up to Date"), [this] { m_game.run(bringUpToDate(m_game.campaign())); }}});
    else if (m_game.campaign().chapter().accepted && !m_game.replay())
        post(Tr::tr("Its losses have gone to the standing armies. The next battle is made in the campaign."),
             {{Tr::tr("Campaign"), m_showCampaign}});
    else
        hide();
}

} // namespace sandtable

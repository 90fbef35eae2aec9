#pragma once

#include "core/history/campaign.h"
#include "core/view/losses.h"
#include "core/view/table_view.h"

namespace sandtable {

/// The story of a battle, with nothing in it that its audience may not know.
struct Account
{
    struct Strength
    {
        Side side;
        std::vector<std::int64_t> figures = {}; ///< On the table as each round ended.
    };
    struct Round
    {
        int number = 0;
        QStringList log = {};
        std::shared_ptr<const TableView> map = {}; ///< As it ended. In a long battle only some have one.
    };

    QString title;
    QString subtitle;
    std::vector<Round> rounds; ///< The first is the set-up.
    std::vector<Strength> strengths;
    std::vector<Loss> losses;
    QRectF field; ///< Around the counters of every map.
};

/// Of the open battle.
Account accountOf(const Campaign &campaign, Audience audience);

} // namespace sandtable

#include "core/view/account.h"

#include "core/base/limits.h"
#include "core/rules/rulebook.h"
#include "core/view/projection.h"
#include "core/view/replay.h"

#include <ranges>

namespace sandtable {

namespace {

QStringList linesOf(const Step &step, const Phrasebook &book, Audience audience)
{
    QStringList lines;
    if (audience == Audience::Dm)
        std::ranges::transform(step.events, std::back_inserter(lines),
                               [&](const Event &event) { return say(event.phrase, book); });
    else
        std::ranges::transform(step.tidings, std::back_inserter(lines),
                               [&](const Tiding &tiding) { return say(tiding.phrase, book); });
    return lines;
}

/// The first and the last, and others evenly between.
bool hasMap(std::size_t round, std::size_t rounds)
{
    constexpr std::size_t gaps = limits::reportMaps - 1;
    return round == 0 || round * gaps / (rounds - 1) != (round - 1) * gaps / (rounds - 1);
}

} // namespace

Account accountOf(const Campaign &campaign, Audience audience)
{
    const History &history = campaign.history();
    const Rulebook &rulebook = history.rulebook();
    Account account;
    account.title = history.battle().setup().name;
    QStringList parts = {campaign.chapter().date, verdictText(history.battle()),
                         history.battle().scale().text()};
    parts.removeAll({});
    account.subtitle = parts.join(" · ");

    Replay replay(history);
    std::vector<std::size_t> ends = replay.roundEnds();
    // A battle whose history begins in the thick of it has that moment for its set-up.
    replay.seek(0);
    if (replay.history().battle().round() > 0)
        ends.insert(ends.begin(), 0);
    std::map<SideId, Account::Strength> strengths;
    std::set<UnitId> everShown;
    for (std::size_t i = 0; i < ends.size(); ++i) {
        replay.seek(ends[i]);
        const Battle &battle = audience == Audience::Dm ? replay.history().battle() : replay.forPlayers();
        Account::Round &round = account.rounds.emplace_back(Account::Round{i == 0 ? 0 : battle.round()});
        for (std::size_t step = i == 0 ? 0 : ends[i - 1]; step < ends[i]; ++step)
            round.log << linesOf(history.steps()[step], rulebook.phrasebook(), audience);
        // Counted from the view, so that it can hold no more than the map shows.
        const auto view = std::make_shared<const TableView>(viewFor(audience, battle, rulebook));
        for (const auto &[id, counter] : view->counters()) {
            everShown.insert(id);
            if (counter.look.figures == 0)
                continue;
            const Side &side = *battle.side(battle.unit(id)->side);
            std::vector<std::int64_t> &figures =
                strengths.try_emplace(side.id, Account::Strength{side}).first->second.figures;
            figures.resize(ends.size());
            figures[i] += figuresLeft(battle, *battle.unit(id), rulebook, audience);
        }
        if (hasMap(i, ends.size())) {
            round.map = view;
            account.field |= view->counters().empty() ? QRectF() : view->action();
        }
    }
    if (account.field.isEmpty())
        account.field = account.rounds.back().map->action();
    account.strengths.append_range(strengths | std::views::values);
    account.losses = lossesIn(history.battle(), rulebook, audience);
    // One that fell in fog, which has lifted since, was never theirs to know of.
    std::erase_if(account.losses, [&](const Loss &loss) {
        return audience == Audience::Players && !everShown.contains(loss.unit);
    });
    return account;
}

} // namespace sandtable

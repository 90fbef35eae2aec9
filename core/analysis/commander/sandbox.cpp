#include "core/analysis/commander/sandbox.h"

#include "core/history/referee.h"

namespace sandtable {

Sandbox::Sandbox(Battle battle, Record record)
    : m_battle(std::move(battle))
    , m_rulebook(&rulesOf(m_battle))
    , m_record(record)
{}

Status Sandbox::play(const Action &action)
{
    Edit edit(m_battle);
    if (m_record == Record::None)
        edit.hush();
    if (const Status status = adjudicate(action, edit, m_battle, *m_rulebook); !status) {
        m_battle.apply(edit.change().reversed());
        m_refusals << status.error().message;
        return status;
    }
    ++m_played;
    m_events.append_range(edit.events());
    m_tidings.append_range(edit.tidings());
    return {};
}

Action Sandbox::transcript(const std::vector<Phrase> &summary) const
{
    return [played = std::make_shared<const Sandbox>(*this), summary](Edit &edit) {
        edit.adopt(played->m_battle);
        edit.allowCrowding();
        for (const Phrase &phrase : summary)
            edit.announce(phrase);
        for (const Event &event : played->m_events) {
            if (event.headline && summary.empty())
                edit.announce(event.phrase, event.units);
            else
                edit.log(event.phrase, event.units);
        }
        for (const Tiding &tiding : played->m_tidings)
            edit.tell(tiding);
        return Status();
    };
}

} // namespace sandtable

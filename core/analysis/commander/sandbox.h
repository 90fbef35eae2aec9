#pragma once

#include "core/model/edit.h"
#include "core/rules/rulebook.h"

namespace sandtable {

/// A copy of a battle to play on, under its real rules and checks, but with no history.
class Sandbox
{
public:
    enum class Record { Kept, None };

    Sandbox(Battle battle, Record record);

    const Battle &battle() const { return m_battle; }
    const Rulebook &rulebook() const { return *m_rulebook; }

    /// A refusal leaves it as it was.
    Status play(const Action &action);
    int played() const { return m_played; }
    const QStringList &refusals() const { return m_refusals; }

    /// All that has been played, as one action on the battle that was copied. With a summary, that alone is
    /// called out.
    Action transcript(const std::vector<Phrase> &summary = {}) const;

private:
    Battle m_battle;
    const Rulebook *m_rulebook;
    Record m_record;
    std::vector<Event> m_events;
    std::vector<Tiding> m_tidings;
    int m_played = 0;
    QStringList m_refusals;
};

} // namespace sandtable

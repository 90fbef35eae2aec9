#pragma once

#include "core/history/history.h"

namespace sandtable {

/// A battle's past, to go back and forth in. It has its own copy, so the battle itself is untouched.
class Replay
{
public:
    explicit Replay(const History &history);

    const History &history() const { return m_then; }
    std::size_t position() const { return m_then.done(); }
    std::size_t length() const { return m_then.steps().size(); }
    /// Returns the change from where it was.
    Change seek(std::size_t position);
    /// How many steps are done when each round ends, from the set-up on.
    std::vector<std::size_t> roundEnds() const;

    /// The battle to project for the players. The DM places a counter before hiding it, and draws a map
    /// before fogging it, so what was secret by the end of the round is secret all through it.
    const Battle &forPlayers() const { return m_forPlayers; }

private:
    void guardSecrets();

    History m_then;
    History m_roundEnd;
    Battle m_forPlayers;
};

} // namespace sandtable

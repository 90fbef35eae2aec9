#pragma once

#include "core/rules/rulebook.h"

namespace sandtable {

/// One finished action. Undo, redo, the log and the saved file are all this one list.
struct Step
{
    int round = 0;
    std::vector<Event> events; ///< The first is the step's label.
    std::vector<Roll> rolls;
    Change change;
    std::vector<Tiding> tidings = {};
    int serial = 0; ///< Tells it from any step that was undone to make way for it. It is not saved.
};

/// A battle with its past, and the only way to change it.
class History
{
public:
    /// `battle` stands as it was after the first `done` steps.
    History(const Rulebook &rulebook, Battle battle, std::vector<Step> steps = {}, std::size_t done = 0);

    const Rulebook &rulebook() const { return *m_rulebook; }
    const Battle &battle() const { return m_battle; }
    const std::vector<Step> &steps() const { return m_steps; }
    std::size_t done() const { return m_done; }
    bool canUndo() const { return m_done > 0; }
    bool canRedo() const { return m_done < m_steps.size(); }

    /// Runs and checks the action. A refusal leaves all as it was. One that changes nothing is no step.
    Result<Change> apply(const Action &action, TypedRolls typed = {});
    /// Says whether apply() would refuse, and shows `inspect` the outcome if not. Nothing is kept.
    Status tryOut(const Action &action, const std::function<void(const Battle &)> &inspect = {});
    Change undo();
    Change redo();
    /// Undoes or redoes until that many steps are done.
    void seek(std::size_t done);
    /// Takes in a step that was recorded elsewhere. `read` applies it to the battle, and on an error must
    /// not.
    Status restore(const std::function<Result<Step>(Battle &)> &read);
    /// The same for the same state of this history, however it was come back to.
    int state() const { return m_done == 0 ? 0 : m_steps[m_done - 1].serial; }
    /// A copy that ends after that many steps.
    History cutAt(std::size_t done) const;

private:
    void append(Step step);

    const Rulebook *m_rulebook;
    Battle m_battle;
    std::vector<Step> m_steps;
    std::size_t m_done;
    int m_lastSerial = 0;
};

/// The action with other dice. Undoing and repeating alone would give the same roll.
Action rerolled(Action action);

} // namespace sandtable

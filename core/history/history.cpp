#include "core/history/history.h"

#include "core/history/referee.h"

namespace sandtable {

History::History(const Rulebook &rulebook, Battle battle, std::vector<Step> steps, std::size_t done)
    : m_rulebook(&rulebook)
    , m_battle(std::move(battle))
    , m_steps(std::move(steps))
    , m_done(done)
{
    for (Step &step : m_steps)
        step.serial = ++m_lastSerial;
}

void History::append(Step step)
{
    step.serial = ++m_lastSerial;
    m_steps.resize(m_done++);
    m_steps.push_back(std::move(step));
}

Result<Change> History::apply(const Action &action, TypedRolls typed)
{
    Edit edit(m_battle, std::move(typed));
    if (const Status status = adjudicate(action, edit, m_battle, *m_rulebook); !status) {
        m_battle.apply(edit.change().reversed());
        return status.error();
    }
    if (!edit.change().isEmpty() || !edit.dice().rolls().empty())
        append({m_battle.round(), edit.events(), edit.dice().rolls(), edit.change(), edit.tidings()});
    return edit.change();
}

Status History::tryOut(const Action &action, const std::function<void(const Battle &)> &inspect)
{
    Edit edit(m_battle);
    const Status status = adjudicate(action, edit, m_battle, *m_rulebook);
    if (status && inspect)
        inspect(m_battle);
    m_battle.apply(edit.change().reversed());
    return status;
}

Change History::undo()
{
    const Change change = canUndo() ? m_steps[--m_done].change.reversed() : Change();
    m_battle.apply(change);
    return change;
}

Change History::redo()
{
    const Change change = canRedo() ? m_steps[m_done++].change : Change();
    m_battle.apply(change);
    return change;
}

void History::seek(std::size_t done)
{
    while (m_done > done)
        undo();
    while (m_done < done && canRedo())
        m_battle.apply(m_steps[m_done++].change);
}

Status History::restore(const std::function<Result<Step>(Battle &)> &read)
{
    Result<Step> step = read(m_battle);
    if (!step)
        return step.error();
    append(std::move(*step));
    return {};
}

History History::cutAt(std::size_t done) const
{
    History cut = *this;
    cut.seek(done);
    cut.m_steps.resize(cut.m_done);
    return cut;
}

Action rerolled(Action action)
{
    return [action = std::move(action)](Edit &edit) {
        edit.log({"rerolled"});
        edit.dice().shake();
        return action(edit);
    };
}

} // namespace sandtable

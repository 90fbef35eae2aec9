#include "widgets/proposal.h"

namespace sandtable {

Proposal::Proposal(Game &game, QObject *parent)
    : QObject(parent)
    , m_game(game)
{
    connect(&game, &Game::opened, this, &Proposal::dismiss);
    connect(&game, &Game::changed, this, &Proposal::prepare);
    connect(&game, &Game::selectionChanged, this, [this] {
        // A template in hand stays there while its caster is picked.
        if (m_chosen && m_procedure->role == Procedure::Role::Template)
            prepare();
        else
            dismiss();
    });
    prepare();
}

const Sketch &Proposal::sketch() const
{
    static const Sketch nothing;
    if (!m_preparation)
        return nothing;
    const Sketch &sketch = m_preparation->sketch;
    const bool wanted = m_chosen || !m_inputs.empty() || sketch.arrows.empty()
        || std::ranges::contains(sketch.arrows, false, &Sketch::Arrow::amiss);
    return wanted ? sketch : nothing;
}

void Proposal::choose(const Procedure &procedure, Inputs inputs)
{
    m_procedure = &procedure;
    m_chosen = true;
    setInputs(std::move(inputs));
}

void Proposal::dismiss()
{
    m_chosen = false;
    setInputs({});
}

void Proposal::setInputs(Inputs inputs)
{
    m_inputs = std::move(inputs);
    prepare();
}

void Proposal::setInput(const QString &key, const QString &value)
{
    m_inputs[key] = value;
    prepare();
}

void Proposal::prepare()
{
    const Situation situation = m_game.situation();
    m_chosen = m_chosen && m_procedure == m_game.rulebook().procedure(m_procedure->id)
        && m_procedure->fit(situation) > 0;
    const Procedure *best = m_chosen ? m_procedure : m_game.rulebook().proceduresFor(situation).front();
    if (std::exchange(m_procedure, best) != best)
        m_inputs.clear();
    m_form = Form(m_inputs);
    m_preparation = m_procedure->prepare(situation, m_form);
    m_form.prune(m_inputs);
    m_markings = m_game.rulebook().markings(situation);
    m_typed.clear();
    m_status = m_form.status();
    emit changed();
}

void Proposal::roll()
{
    resolve({m_typed, true});
}

void Proposal::type(const QString &rolls)
{
    const Result<std::vector<int>> values = parseRolls(rolls);
    if (!values) {
        m_status = values.error();
        emit changed();
        return;
    }
    TypedRolls typed{m_typed, false};
    typed.values.insert(typed.values.end(), values->begin(), values->end());
    resolve(typed);
}

void Proposal::resolve(const TypedRolls &typed)
{
    if (!m_preparation || !m_form.status())
        return;
    // A copy, because the change that it makes prepares the proposal afresh.
    const Action action = m_preparation->resolve;
    const int before = m_game.history().state();
    if (const Status status = m_game.attempt(action, typed); !status) {
        if (status.error().kind == Error::Kind::RollWanted)
            m_typed = typed.values;
        m_status = status;
        emit changed();
        return;
    }
    if (m_chosen || !m_inputs.empty() || m_game.history().state() == before)
        dismiss();
    emit resolved();
}

} // namespace sandtable

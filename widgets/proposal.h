#pragma once

#include "widgets/game.h"

namespace sandtable {

/// The procedure that is about to be resolved. The combat panel and the map both show it and feed it.
class Proposal : public QObject
{
    Q_OBJECT

public:
    explicit Proposal(Game &game, QObject *parent = nullptr);

    const Procedure &procedure() const { return *m_procedure; }
    const Result<Preparation> &preparation() const { return m_preparation; }
    const std::deque<Field> &fields() const { return m_form.fields(); }
    const Inputs &inputs() const { return m_inputs; }
    /// What to draw on the map. An attack that is merely proposed, and out of reach, draws nothing.
    const Sketch &sketch() const;
    const Sketch &markings() const { return m_markings; }
    /// The DM or the rulebook calls for it, rather than its being merely open.
    bool isDue() const { return m_chosen || m_procedure->fit(m_game.situation()) > 1; }
    /// The roll that is waited for, or why the last input or roll was refused.
    const Status &status() const { return m_status; }

    void choose(const Procedure &procedure, Inputs inputs = {});
    /// Goes back to the best fit.
    void dismiss();
    void setInputs(Inputs inputs);
    void setInput(const QString &key, const QString &value);

    /// The program rolls whatever has not been typed.
    void roll();
    /// Takes real dice, and resolves once there are enough of them.
    void type(const QString &rolls);

signals:
    void changed();
    void resolved();

private:
    void prepare();
    void resolve(const TypedRolls &typed);

    Game &m_game;
    const Procedure *m_procedure = nullptr;
    bool m_chosen = false; ///< The DM asked for it, rather than its being the best fit for the selection.
    Inputs m_inputs;
    Form m_form;
    Result<Preparation> m_preparation = Error();
    std::vector<int> m_typed;
    Status m_status;
    Sketch m_markings;
};

} // namespace sandtable

#include "widgets/dialogs/scale_dialog.h"

#include "core/base/tr.h"
#include "core/history/battle_actions.h"
#include "core/history/crowding.h"
#include "core/scale/scale_form.h"
#include "widgets/controls.h"
#include "widgets/dialogs/battle_dialogs.h"
#include "widgets/forms/form_dialog.h"

#include <QGridLayout>
#include <QLabel>

namespace sandtable {

namespace {

class ScalePreview : public QFrame
{
public:
    explicit ScalePreview(Game &game)
        : m_game(game)
        , m_note(makeParagraph({}, "dim"))
    {
        setRole(this, "card");
        auto *grid = new QGridLayout(this);
        grid->setContentsMargins(12, 10, 12, 10);
        grid->addWidget(makeLabel(Tr::tr("Now"), "dim"), 0, 1);
        grid->addWidget(makeLabel(Tr::tr("After"), "dim"), 0, 2);
        for (const ScaleEffect &effect : effectsOn(game.battle().setup())) {
            const int row = grid->rowCount();
            grid->addWidget(makeLabel(effect.label, "dim"), row, 0);
            grid->addWidget(makeLabel(effect.value), row, 1);
            grid->addWidget(m_after.emplace_back(makeLabel()), row, 2);
            m_after.back()->setObjectName("after");
        }
        grid->addWidget(m_note, grid->rowCount(), 0, 1, 3);
        for (const int column : {1, 2})
            grid->setColumnMinimumWidth(column, 120);
    }

    Scale scale;
    Keep keep = Keep::Table;

    void refresh()
    {
        const std::vector<ScaleEffect> before = effectsOn(m_game.battle().setup());
        const Status status = m_game.tryOut(rescale(scale, keep), [&](const Battle &battle) {
            const std::vector<ScaleEffect> after = effectsOn(battle.setup());
            for (std::size_t i = 0; i < after.size(); ++i) {
                m_after[i]->setText(after[i].value);
                setRole(m_after[i], after[i].value == before[i].value ? "dim" : "warning");
            }
            const auto crowded = static_cast<int>(crowdedUnits(battle, m_game.rulebook()).size());
            const bool shrinks =
                keep == Keep::Ground && scale.ground.distance > m_game.battle().scale().ground.distance;
            m_note->setText(
                (m_game.rulebook().procedure(Procedure::Role::Template) ? scale.areaReason() : QString())
                + (shrinks
                       ? u'\n' + Tr::tr("Counters stay 1″ as they draw together, so neighbours may overlap.")
                       : QString())
                + (crowded > 0 ? u'\n' + Tr::tr("%n counter(s) will be crowded.", nullptr, crowded)
                               : QString()));
        });
        if (!status)
            m_note->setText(status.error().message);
    }

private:
    std::vector<ScaleEffect> effectsOn(const Setup &setup) const
    {
        std::vector<ScaleEffect> effects = m_game.rulebook().scaleEffects(setup);
        effects.push_back({Tr::tr("Table width"), setup.scale.measureText(setup.width)});
        return effects;
    }

    Game &m_game;
    std::vector<QLabel *> m_after;
    QLabel *m_note;
};

} // namespace

void openScaleDialog(Game &game, QWidget *parent)
{
    auto *preview = new ScalePreview(game);
    const auto describe = [&game, preview](Form &form) {
        Setup setup = game.battle().setup();
        game.rulebook().editScale(form, setup);
        preview->scale = setup.scale;
        form.section({});
        form.option(
            "keep", Tr::tr("Keep"), preview->keep = Keep::Table,
            {{"table", Tr::tr("The table: inches stay")}, {"ground", Tr::tr("The ground: distances stay")}});
        preview->refresh();
    };
    auto *dialog = new FormDialog(
        Tr::tr("Scale"), describe,
        [&game, preview](const Inputs &) { return game.attempt(rescale(preview->scale, preview->keep)); },
        parent);
    dialog->addBelow(preview);
    QObject::connect(
        dialog, &QDialog::accepted, parent, [&game, parent] { offerToSpread(game, parent); },
        Qt::QueuedConnection);
    dialog->open();
}

} // namespace sandtable

#include "widgets/dialogs/battle_dialogs.h"

#include "core/base/tr.h"
#include "core/history/battle_actions.h"
#include "core/history/chapter_deeds.h"
#include "core/history/crowding.h"
#include "core/history/terrain_actions.h"
#include "core/history/unit_actions.h"
#include "core/model/forms.h"
#include "widgets/forms/form_dialog.h"

#include <QMessageBox>
#include <QPushButton>
#include <QRandomGenerator>

namespace sandtable {

namespace {

/// Edits a copy of `original`, and applies the action that `toAction` makes of the result.
template <class T, class Describe, class ToAction>
void openEditor(Game &game, const QString &title, const T &original, const Describe &describe,
                const ToAction &toAction, QWidget *parent)
{
    const auto edited = std::make_shared<T>(original);
    auto *dialog = new FormDialog(
        title, [=](Form &form) { describe(form, *edited = original); },
        [=, &game](const Inputs &inputs) { return game.attempt(toAction(*edited, inputs)); }, parent);
    dialog->open();
}

} // namespace

void openTableDialog(Game &game, QWidget *parent)
{
    openEditor(
        game, Tr::tr("Battle Settings"), std::pair(game.battle().setup(), game.battle().progress().clock),
        [](Form &form, auto &settings) { editTable(form, settings.first, settings.second); },
        [](const auto &, const Inputs &inputs) { return changeTable(inputs); }, parent);
}

void openRulingsDialog(Game &game, QWidget *parent)
{
    const Rulebook &rulebook = game.rulebook();
    openEditor(
        game, Tr::tr("House Rules"), game.battle().setup(),
        [&rulebook](Form &form, Setup &setup) { rulebook.editRulings(form, setup); },
        [&rulebook](const Setup &, const Inputs &inputs) { return changeRulings(inputs, rulebook); }, parent);
}

void openSideDialog(Game &game, SideId id, QWidget *parent)
{
    const std::size_t sides = game.battle().sides().size();
    const Side *side = game.battle().side(id);
    openEditor(
        game, side ? Tr::tr("Edit Side") : Tr::tr("Add Side"),
        side ? *side : makeSide(Tr::tr("Side %1").arg(sides + 1), sides), &editSide,
        [](const Side &edited, const Inputs &) { return putSide(edited); }, parent);
}

void openSpellDialog(Game &game, const QString &name, QWidget *parent)
{
    const std::vector<Spell> spells = game.library().allSpells();
    const Spell *spell = named(spells, name);
    openEditor(
        game, Tr::tr("Template"),
        spell ? *spell : Spell{.name = Tr::tr("New template"), .range = listed(12), .damage = Dice{3, 6}},
        [&game](Form &form, Spell &edited) { editSpell(form, edited, game.library()); },
        [name](const Spell &edited, const Inputs &) { return saveSpell(edited, name); }, parent);
}

void openGeneratorDialog(Game &game, QWidget *parent)
{
    constexpr int mostSeed = 999'999;
    using Wish = std::pair<Country, int>;
    openEditor(
        game, Tr::tr("Replace the Terrain"),
        Wish(Country::RiverValley, QRandomGenerator::global()->bounded(mostSeed)),
        [](Form &form, Wish &wish) {
            form.option("country", Tr::tr("Country"), wish.first, countryChoices());
            form.integer("seed", Tr::tr("Seed"), wish.second, 0, mostSeed);
        },
        [](const Wish &wish, const Inputs &) { return generateBattlefield(wish.first, wish.second); },
        parent);
}

void openSplitDialog(Game &game, QWidget *parent)
{
    const Unit &unit = *game.selectedUnits().front();
    const int heads = game.rulebook().headsToAFigure(unit.creature, game.battle().scale());
    const int all = std::max(1, qRound(static_cast<double>(unit.heads()) / heads));
    const int most = heads == 1 ? mostToSplitOff(unit) : all - 1;
    if (most < 1) {
        game.refuse(Tr::tr("A single figure cannot be split."));
        return;
    }
    openEditor(
        game, Tr::tr("Split %1").arg(unit.name), std::clamp(all / 2, 1, most),
        [most, all](Form &form, int &figures) {
            form.integer("figures", Tr::tr("Figures to split off, of %1 at full strength").arg(all), figures,
                         1, most);
        },
        [id = unit.id, heads](int figures, const Inputs &) { return splitUnit(id, figures * heads); },
        parent);
}

void offerToSpread(Game &game, QWidget *parent)
{
    const Units crowded = crowdedUnits(game.battle(), game.rulebook());
    if (crowded.empty())
        return;
    auto *box = new QMessageBox(QMessageBox::NoIcon, Tr::tr("Crowded Stacks"),
                                Tr::tr("%1 That leaves %n counter(s) crowded. Nobody has been removed.",
                                       nullptr, static_cast<int>(crowded.size()))
                                    .arg(game.rulebook().load(game.battle(), *crowded.front()).refusal()),
                                QMessageBox::NoButton, parent);
    box->setAttribute(Qt::WA_DeleteOnClose);
    QPushButton *split = box->addButton(Tr::tr("Split and Spread Out"), QMessageBox::AcceptRole);
    split->setObjectName("spread");
    box->setDefaultButton(split);
    box->setEscapeButton(box->addButton(Tr::tr("Leave Them Marked"), QMessageBox::RejectRole));
    QObject::connect(split, &QPushButton::clicked, &game,
                     [&game] { game.run(spreadCrowded(game.rulebook())); });
    box->open();
}

FormDialog *openActionDialog(Game &game, const QString &title, const std::function<Action(Form &)> &ask,
                             QWidget *parent)
{
    const auto action = std::make_shared<Action>();
    auto *dialog = new FormDialog(
        title, [=](Form &form) { *action = ask(form); },
        [=, &game](const Inputs &) { return game.attempt(*action); }, parent);
    dialog->open();
    return dialog;
}

} // namespace sandtable

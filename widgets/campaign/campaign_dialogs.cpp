#include "widgets/campaign/campaign_dialogs.h"

#include "core/base/limits.h"
#include "core/base/tr.h"
#include "core/history/army_deeds.h"
#include "core/history/battle_actions.h"
#include "core/history/chapter_deeds.h"
#include "core/model/reserves.h"
#include "widgets/dialogs/battle_dialogs.h"
#include "widgets/forms/form_dialog.h"

#include <QDate>

namespace sandtable {

namespace {

void openDeedDialog(Game &game, const QString &title, const std::function<Deed(Form &)> &ask, QWidget *parent)
{
    const auto deed = std::make_shared<Deed>();
    (new FormDialog(
         title, [=](Form &form) { *deed = ask(form); },
         [=, &game](const Inputs &) { return game.attempt(*deed); }, parent))
        ->open();
}

QString askText(Form &form, const QString &key, const QString &label, QString proposed)
{
    form.text(key, label, proposed);
    return proposed;
}

QString askDate(Form &form, QString proposed)
{
    form.text("date", Tr::tr("Date"), proposed).hint = Tr::tr("In any calendar");
    return proposed;
}

} // namespace

void openNewBattleDialog(Game &game, QWidget *parent)
{
    openDeedDialog(
        game, Tr::tr("New Battle"),
        [&game](Form &form) {
            const QString name = askText(form, "name", Tr::tr("Name"),
                                         Tr::tr("Battle %1").arg(game.ledger().chapters.size() + 1));
            // The real date is no use after one in the DM's own calendar.
            const QString &last = game.campaign().chapter().date;
            const QString date = askDate(
                form, last.isEmpty() || QDate::fromString(last, Qt::ISODate).isValid() ? today() : last);
            bool sameMap = false;
            form.flag("same_map", Tr::tr("On the same map as the open battle"), sameMap);
            QString rules = game.rulebook().id();
            form.choice("rules", Tr::tr("Rules"), rules, rulebookChoices());
            return addBattle(name, date, sameMap, rules);
        },
        parent);
}

void openBranchDialog(Game &game, std::size_t steps, QWidget *parent)
{
    const bool whole = steps == game.campaign().history().done();
    const QString proposed = whole
        ? Tr::tr("%1, copy").arg(game.battle().setup().name)
        : Tr::tr("%1, from step %2").arg(game.battle().setup().name, QString::number(steps));
    openDeedDialog(
        game, whole ? Tr::tr("Copy the Battle") : Tr::tr("Branch a New Battle"),
        [=](Form &form) {
            return branchBattle(askText(form, "name", Tr::tr("Name"), proposed.left(limits::nameLength)),
                                steps);
        },
        parent);
}

void openRenameBattleDialog(Game &game, QWidget *parent)
{
    game.endReplay();
    const auto answers = std::make_shared<std::pair<QString, QString>>();
    (new FormDialog(
         Tr::tr("Name and Date"),
         [=, &game](Form &form) {
             answers->first = askText(form, "name", Tr::tr("Name"), game.battle().setup().name);
             answers->second = askDate(form, game.campaign().chapter().date);
         },
         [=, &game](const Inputs &) {
             const Status named = game.attempt(changeTable({{"name", answers->first}}));
             return named ? game.attempt(dateBattle(answers->second)) : named;
         },
         parent))
        ->open();
}

void openBookmarkDialog(Game &game, std::size_t step, QWidget *parent)
{
    const std::vector<Bookmark> &marks = game.campaign().chapter().bookmarks;
    const auto old = std::ranges::find(marks, static_cast<int>(step), &Bookmark::step);
    openDeedDialog(
        game, Tr::tr("Bookmark"),
        [step, proposed = old == marks.end() ? roundText(game.battle().round()) : old->name](Form &form) {
            QString name = proposed;
            form.text("name", Tr::tr("Name"), name).hint = Tr::tr("With no name, the bookmark is removed");
            return setBookmark(step, name.simplified());
        },
        parent);
}

void openRecruitDialog(Game &game, const Troop &troop, QWidget *parent)
{
    const int missing = troop.raised.count - standingOf(troop).unit.count;
    openDeedDialog(
        game, Tr::tr("Recruit for %1").arg(troop.raised.name),
        [id = troop.id, missing](Form &form) {
            int figures = missing > 0 ? missing : 10;
            form.integer("figures", Tr::tr("New figures"), figures, 1, limits::figures);
            return recruit(id, figures);
        },
        parent);
}

void openRenameTroopDialog(Game &game, const Troop &troop, QWidget *parent)
{
    openDeedDialog(
        game, Tr::tr("Rename"),
        [id = troop.id, name = troop.raised.name](Form &form) {
            return renameTroop(id, askText(form, "name", Tr::tr("Name"), name));
        },
        parent);
}

void openReserveDialog(Game &game, const UnitIds &ids, QWidget *parent)
{
    openActionDialog(
        game, Tr::tr("Hold in Reserve"),
        [ids](Form &form) {
            std::optional<int> round;
            form.integer("round", Tr::tr("Arrives in round"), round, 1, limits::rounds).hint =
                Tr::tr("when you call it");
            return holdInReserve(ids, round);
        },
        parent);
}

} // namespace sandtable

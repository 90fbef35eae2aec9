#include "app/unit_menu.h"

#include "core/base/tr.h"
#include "core/history/chapter_deeds.h"
#include "core/history/counter_actions.h"
#include "core/history/enlistment.h"
#include "core/history/formations.h"
#include "core/history/unit_actions.h"
#include "core/model/disclosure.h"
#include "core/model/reserves.h"
#include "core/storage/campaign_json.h"
#include "core/storage/importing.h"
#include "widgets/campaign/campaign_dialogs.h"
#include "widgets/controls.h"
#include "widgets/dialogs/battle_dialogs.h"
#include "widgets/panels/units_panel.h"
#include "widgets/sheets/sheet_files.h"
#include "widgets/table/toast.h"
#include "widgets/theme.h"

#include <QActionGroup>
#include <QClipboard>
#include <QGuiApplication>
#include <QMimeData>
#include <QScreen>

namespace sandtable {

namespace {

constexpr auto unitsType = "application/x-sandtable-units";

/// On a short screen Qt would spill the last commands into a second column.
void foldToFit(QMenu &menu, int height)
{
    const qsizetype most = (height / (menu.fontMetrics().height() + 12)) - 1;
    const QList<QAction *> rest = menu.actions().mid(most);
    if (rest.size() < 2)
        return;
    for (QAction *action : rest)
        menu.removeAction(action);
    menu.addMenu(Tr::tr("More"))->addActions(rest);
}

} // namespace

UnitMenu::UnitMenu(Game &game, Proposal &proposal, Workspace &workspace, QWidget *parent)
    : QMenu(Tr::tr("&Counter"), parent)
    , m_game(game)
    , m_proposal(proposal)
    , m_workspace(workspace)
{
    m_clipboardActions = {
        makeAction(Tr::tr("Cu&t"), QKeySequence::Cut, 1,
                   [this] {
                       copy();
                       m_game.run(removeUnits(m_game.selection()));
                   }),
        makeAction(Tr::tr("&Copy"), QKeySequence::Copy, 1, [this] { copy(); }),
        makeAction(Tr::tr("&Paste"), QKeySequence::Paste, 0, [this] { paste(); }),
        makeAction(Tr::tr("&Delete"), QKeySequence::Delete, 0, [this] { m_workspace.removeWhatIsInHand(); }),
        makeAction(Tr::tr("Select &All"), QKeySequence::SelectAll, 0,
                   [this] { m_game.select(idsOf(m_game.battle().onTable())); }),
    };
    addCommands();
    connect(&game, &Game::selectionChanged, this, &UnitMenu::enable);
    connect(&game, &Game::loaded, this, [this] { m_copied = {}; });
    enable();
}

QAction *UnitMenu::makeAction(const QString &text, const QKeySequence &key, std::size_t leastSelected,
                              const std::function<void()> &act)
{
    auto *action = new QAction(text, this);
    action->setShortcut(key);
    connect(action, &QAction::triggered, this, act);
    m_needs.emplace_back(action, leastSelected);
    return action;
}

void UnitMenu::addCommands()
{
    const auto add = [this](const QString &text, const QKeySequence &key, std::size_t least,
                            const std::function<void()> &act) {
        addAction(makeAction(text, key, least, act));
    };
    const auto form = [this](Arrangement arrangement) {
        return [this, arrangement] { m_game.run(formUp(m_game.selection(), arrangement)); };
    };
    add(Tr::tr("&Edit", "verb"), Qt::CTRL | Qt::Key_E, 1,
        [this] { m_workspace.unitsPanel().editSelected(); });
    add(Tr::tr("Turn &Over"), Qt::Key_F, 1, [this] { m_workspace.perform(Procedure::Role::TurnOver); });
    connect(&m_game, &Game::opened, this, [this, turnOver = actions().back()] {
        turnOver->setVisible(m_game.rulebook().procedure(Procedure::Role::TurnOver));
    });
    // The map takes these two keys itself, so that they also work in the middle of a drag.
    add(Tr::tr("Turn &Left") + "\tQ", {}, 1, [this] { m_workspace.selectTool().turn(degrees(-15)); });
    add(Tr::tr("Turn &Right") + "\tE", {}, 1, [this] { m_workspace.selectTool().turn(degrees(15)); });
    addShowing();
    addSides();
    addSeparator();
    add(Tr::tr("&Fan Out Stack"), Qt::Key_X, 1,
        [this] { m_workspace.selectTool().fanOut(m_game.selectedUnits().front()->pose.at.point()); });
    add(Tr::tr("&Split…"), Qt::Key_S, 1, [this] { openSplitDialog(m_game, &m_workspace); });
    add(Tr::tr("&Merge, or Join as Leader"), Qt::Key_J, 2,
        [this] { m_game.run(mergeUnits(m_game.selection())); });
    addSeparator();
    add(Tr::tr("Form Li&ne"), Qt::Key_1, 2, form(Arrangement::Line));
    add(Tr::tr("Form &Column"), Qt::Key_2, 2, form(Arrangement::Column));
    add(Tr::tr("Form &Block"), Qt::Key_3, 2, form(Arrangement::Block));
    add(Tr::tr("&Group as They Stand"), Qt::CTRL | Qt::Key_G, 2, form(Arrangement::AsTheyStand));
    add(Tr::tr("&Ungroup"), Qt::CTRL | Qt::SHIFT | Qt::Key_G, 1,
        [this] { m_game.run(leaveFormation(m_game.selection())); });
    addSeparator();
    add(Tr::tr("Hold in Reser&ve…"), {}, 1,
        [this] { openReserveDialog(m_game, m_game.selection(), &m_workspace); });
    add(Tr::tr("Leave the Field"), {}, 1, [this] { m_game.run(leaveTheField(m_game.selection())); });
    add(Tr::tr("Enlist in the Stan&ding Army"), {}, 1, [this] {
        if (m_game.run(enlist(m_game.selection())))
            m_workspace.map().toast().showResult({Tr::tr("Enlisted. C shows the standing armies.")});
    });
    add(Tr::tr("Add to M&y Bestiary"), {}, 1, [this] {
        if (m_game.run(saveCreatures(creaturesOf(m_game.selectedUnits()))))
            m_workspace.map().toast().showResult(
                {Tr::tr("Added to the bestiary, under %1.").arg(ownGroup())});
    });
}

void UnitMenu::addShowing()
{
    addSeparator();
    addAction(makeAction(Tr::tr("&Hide or Reveal"), Qt::Key_H, 1,
                         [this] { m_game.run(toggleHidden(m_game.selection())); }));
    const auto addChoices =
        [this](const QString &title, const Choices &choices, const std::function<int(const Unit &)> &current,
               const std::function<Action(int)> &action, const QList<QKeySequence> &keys = {}) {
            QMenu *menu = addMenu(title);
            auto *group = new QActionGroup(menu);
            m_needs.emplace_back(menu->menuAction(), 1);
            for (int i = 0; i < std::ssize(choices); ++i)
                group
                    ->addAction(makeAction(choices[static_cast<std::size_t>(i)].label, keys.value(i), 1,
                                           [this, action, i] { m_game.run(action(i)); }))
                    ->setCheckable(true);
            menu->addActions(group->actions());
            connect(menu, &QMenu::aboutToShow, this, [this, group, current] {
                if (const Units units = m_game.selectedUnits(); !units.empty())
                    group->actions().at(current(*units.front()))->setChecked(true);
            });
            return menu;
        };
    addChoices(
        Tr::tr("The &Players See"), disclosureChoices(),
        [this](const Unit &unit) { return static_cast<int>(disclosureOf(m_game.battle(), unit)); },
        [this](int i) { return setDisclosure(m_game.selection(), static_cast<Disclosure>(i)); })
        ->addAction(Tr::tr("As for its side"), this,
                    [this] { m_game.run(setDisclosure(m_game.selection(), std::nullopt)); });
    addChoices(
        Tr::tr("He&ight"), levelChoices(), [](const Unit &unit) { return static_cast<int>(unit.level); },
        [this](int i) { return setLevel(m_game.selection(), static_cast<Level>(i)); },
        {Qt::Key_D, Qt::Key_W, Qt::Key_Y});
    addAction(
        makeAction(Tr::tr("Use &a Picture…"), {}, 1, [this] { m_workspace.pictures().browseForPortrait(); }));
}

void UnitMenu::addSides()
{
    QMenu *menu = addMenu(Tr::tr("Change Side"));
    m_needs.emplace_back(menu->menuAction(), 1);
    const auto list = [this, menu] {
        // The change may have come from one of these.
        for (QAction *old : menu->actions()) {
            menu->removeAction(old);
            old->deleteLater();
        }
        for (const auto &[id, side] : m_game.battle().sides())
            menu->addAction(theme::swatch(side->colour), plainCaption(side->name), this,
                            [this, which = id] { m_game.run(changeSides(m_game.selection(), which)); });
    };
    connect(&m_game, &Game::opened, menu, list);
    connect(&m_game, &Game::changed, menu, [list](const Change &change) {
        if (!change.sides.empty())
            list();
    });
}

void UnitMenu::enable()
{
    for (const auto &[action, least] : m_needs)
        action->setEnabled(m_game.selection().size() >= least);
}

void UnitMenu::addProcedures(QMenu &menu, UnitId enemy)
{
    const Situation situation = m_game.situation();
    for (const Procedure &procedure : m_game.rulebook().procedures()) {
        if (procedure.fit(situation) == 0 || procedure.role == Procedure::Role::TurnOver
            || (enemy && !procedure.isAttack()))
            continue;
        const QString text =
            enemy ? Tr::tr("%1: %2").arg(procedure.name, m_game.battle().unit(enemy)->name) : procedure.name;
        menu.addAction(plainCaption(text), this, [this, &procedure, enemy] {
            m_proposal.choose(procedure, enemy ? Inputs{{"target", referenceTo(enemy)}} : Inputs());
        });
    }
}

void UnitMenu::showAt(QPoint onScreen, UnitId enemy)
{
    auto *menu = new QMenu(&m_workspace);
    menu->setAttribute(Qt::WA_DeleteOnClose);
    addProcedures(*menu, enemy);
    menu->addSeparator();
    if (enemy) {
        menu->addAction(Tr::tr("Select It"), this, [this, enemy] { m_game.select({enemy}); });
    } else {
        for (QAction *action : actions() + m_clipboardActions) {
            if (action == m_clipboardActions.front())
                menu->addSeparator();
            if (action->isEnabled())
                menu->addAction(action);
        }
    }
    foldToFit(*menu, m_workspace.screen()->availableSize().height());
    menu->popup(onScreen);
}

void UnitMenu::copy()
{
    auto *contents = new QMimeData;
    m_copied = {m_game.campaign().current, unitsToJson(m_game.selectedUnits())};
    contents->setData(unitsType, m_copied.second);
    QGuiApplication::clipboard()->setMimeData(contents);
}

void UnitMenu::paste()
{
    const QMimeData *contents = QGuiApplication::clipboard()->mimeData();
    std::vector<Unit> units = unitsFromJson(contents ? contents->data(unitsType) : QByteArray());
    // A counter stands for its troop only in the battle that it was cut from, and only once.
    const bool isHome = contents
        && std::exchange(m_copied, {}) == std::pair(m_game.campaign().current, contents->data(unitsType));
    const RollCall call(m_game.ledger(), m_game.campaign().chapter().origin);
    for (Unit &unit : units)
        unit.troop = isHome ? call.troopOf(unit) : TroopId();
    if (!units.empty())
        m_game.run(pasteUnits(std::move(units), positionAt(m_workspace.map().pointOfInterest())));
    else if (contents && contents->text().trimmed().contains(u'\t'))
        previewSheet(m_game, contents->text().toUtf8(), std::nullopt, &m_workspace);
    else if (contents)
        m_workspace.pictures().take(*contents);
}

} // namespace sandtable

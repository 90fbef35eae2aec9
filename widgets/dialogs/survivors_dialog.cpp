#include "widgets/dialogs/survivors_dialog.h"

#include "core/base/tr.h"
#include "core/history/battle_actions.h"
#include "widgets/controls.h"

#include <QBoxLayout>
#include <QDialog>
#include <QDialogButtonBox>
#include <QHeaderView>
#include <QLabel>
#include <QPushButton>
#include <QTreeWidget>

namespace sandtable {

namespace {

QString conditionText(const Survivors &survivors)
{
    QStringList parts;
    if (survivors.figures > 0)
        parts << (survivors.healthPercent == 100
                      ? Tr::tr("unhurt")
                      : Tr::tr("at %1% of their hit points").arg(survivors.healthPercent));
    if (survivors.stragglers > 0)
        parts << Tr::tr("%n straggler(s) came back", nullptr, survivors.stragglers);
    if (survivors.stragglers < 0)
        parts << Tr::tr("%n died of wounds", nullptr, -survivors.stragglers);
    return parts.join(", ");
}

void addUnit(QTreeWidgetItem *side, const Unit &unit, const Survivors &survivors)
{
    const int leaders = static_cast<int>(std::ranges::count(survivors.leaders, false, &LeaderFate::fell));
    const int left = survivors.figures + leaders;
    auto *row = new QTreeWidgetItem(side,
                                    {unit.name, QString::number(unit.heads()), QString::number(left),
                                     left > 0 ? conditionText(survivors) : Tr::tr("wiped out")});
    for (const LeaderFate &fate : survivors.leaders) {
        const QString text = fate.fell() ? Tr::tr("fell, with %1 of %2 hp lost") : Tr::tr("%1 of %2 hp lost");
        row->addChild(new QTreeWidgetItem(
            {fate.name,
             {},
             {},
             text.arg(numberText(fate.wounds.units(), 0), numberText(fate.hitPoints.units(), 0))}));
    }
    side->setText(1, QString::number(side->text(1).toLongLong() + unit.heads()));
    side->setText(2, QString::number(side->text(2).toLongLong() + left));
}

QTreeWidget *survivorsTable(const Battle &battle, const Outcome &outcome)
{
    auto *table = new QTreeWidget;
    table->setObjectName("survivors");
    table->setHeaderLabels({Tr::tr("Unit"), Tr::tr("Before"), Tr::tr("Left"), Tr::tr("State")});
    table->setRootIsDecorated(false);
    table->setUniformRowHeights(true);
    table->header()->resizeSection(0, 220);
    table->header()->resizeSection(1, 70);
    table->header()->resizeSection(2, 70);
    QFont bold = table->font();
    bold.setBold(true);
    for (const auto &[id, side] : battle.sides()) {
        auto *heading = new QTreeWidgetItem(table, {side->name});
        for (const int column : {0, 1, 2})
            heading->setFont(column, bold);
        for (const Survivors &survivors : outcome.survivors) {
            if (const Unit *unit = battle.unit(survivors.unit); unit && unit->side == id)
                addUnit(heading, *unit, survivors);
        }
    }
    table->expandAll();
    return table;
}

} // namespace

void openSurvivorsDialog(Game &game, QWidget *parent)
{
    const Battle &battle = game.battle();
    const std::optional<Outcome> &outcome = battle.progress().outcome;
    if (!outcome)
        return;
    auto *dialog = new QDialog(parent);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setWindowTitle(Tr::tr("Survivors"));
    dialog->resize(720, 600);
    const Side *victor = battle.side(outcome->victor);
    auto *buttons = new QDialogButtonBox(QDialogButtonBox::Close);
    QPushButton *fightOn = buttons->addButton(Tr::tr("Fight On"), QDialogButtonBox::ResetRole);
    fightOn->setAutoDefault(false);
    buttons->button(QDialogButtonBox::Close)->setDefault(true);
    auto *layout = new QVBoxLayout(dialog);
    layout->addWidget(
        makeParagraph(victor ? Tr::tr("Victory to %1").arg(victor->name) : Tr::tr("No victor"), "heading"));
    layout->addWidget(survivorsTable(battle, *outcome));
    layout->addWidget(buttons);
    QObject::connect(buttons, &QDialogButtonBox::rejected, dialog, &QDialog::reject);
    QObject::connect(fightOn, &QPushButton::clicked, dialog, [&game, dialog] {
        game.run(reopenBattle());
        dialog->accept();
    });
    dialog->open();
}

} // namespace sandtable

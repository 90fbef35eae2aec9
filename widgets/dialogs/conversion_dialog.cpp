#include "widgets/dialogs/conversion_dialog.h"

#include "core/base/text.h"
#include "core/base/tr.h"
#include "core/rules/book_of_war/conversion.h"
#include "widgets/controls.h"
#include "widgets/forms/form_dialog.h"
#include "widgets/panels/working_view.h"

#include <QLabel>

namespace sandtable {

namespace {

Section sectionOf(const war::Conversion &conversion)
{
    const Table table = conversion.table();
    Section section{.title = table.title, .summary = table.note};
    section.matrix.columns = table.rows.front().mid(1);
    for (const int armourClass : war::Conversion::armourClasses) {
        section.matrix.rows
            << table.rows.at(static_cast<std::size_t>(section.matrix.rows.size() + 1)).front();
        for (int hitDice = 1; hitDice <= war::Conversion::mostHitDice; ++hitDice) {
            const int target = conversion.target(armourClass, hitDice);
            section.matrix.cells.push_back(
                {QString::number(target),
                 Tr::tr("%1 before rounding. One man takes %2 hits to kill.")
                     .arg(numberText(conversion.exactTarget(armourClass, hitDice), 3),
                          numberText(war::hitsToKill(hitDice, conversion.die), 3)),
                 std::clamp((4 - target) / 3.0, -1.0, 1.0)});
        }
    }
    return section;
}

} // namespace

void openConversionDialog(QWidget *parent)
{
    auto *table = new WorkingView;
    table->setObjectName("targets");
    const auto describe = [table](Form &form) {
        war::Conversion conversion;
        editConversion(form, conversion);
        table->setSections({sectionOf(conversion)});
    };
    auto *dialog = new FormDialog(Tr::tr("Book of War Conversion Table"), describe, {}, parent);
    dialog->addBelow(table);
    QLabel *note = makeParagraph(
        Tr::tr("The number on a d6 that has one figure do in a turn what its front rank would do man by man. "
               "At three rounds to a turn, the four armours come out at about 3, 4, 5 and 6."),
        "dim");
    note->setFixedHeight(note->fontMetrics().lineSpacing() * 4);
    dialog->addBelow(note);
    dialog->open();
}

} // namespace sandtable

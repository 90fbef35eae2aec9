#include "core/sheets/print_request.h"

#include "core/base/tr.h"

namespace sandtable {

namespace {

void editMapOrder(Form &form, MapOrder &map)
{
    form.flag("fit", Tr::tr("Fit to one page"), map.onOnePage);
    form.flag("counters", Tr::tr("With counters"), map.withCounters);
    if (map.onOnePage)
        return;
    form.amount("overlap", Tr::tr("Overlap (mm)"), map.overlap, {}, millimetres(25));
    form.flag("index", Tr::tr("Index page"), map.withIndex);
}

void editGroup(Form &form, QString &group, const Library &library)
{
    Choices groups = {{{}, Tr::tr("All creatures")}};
    for (const Creature &creature : library.creatures) {
        if (groups.back().value != creature.group)
            groups.push_back({creature.group, creature.group});
    }
    form.choice("group", Tr::tr("Group"), group, groups);
}

void editContents(Form &form, PrintRequest &request, const PrintSource &source)
{
    switch (request.product) {
    case Product::Counters:
        editMuster(form, request.muster, source);
        editPieceOrder(form, request.pieces);
        editCounterSize(form, request.cutting);
        break;
    case Product::Map:
        editMapOrder(form, request.map);
        break;
    case Product::Templates:
        editCutOutOrder(form, request.cutOuts, source, request.audience);
        break;
    case Product::Tables:
        request.tables = source.rulebook().chooseTables(form);
        form.flag("reference", Tr::tr("With the rules on one page"), request.withReference);
        break;
    case Product::Roster:
        editMuster(form, request.muster, source);
        break;
    case Product::Bestiary:
        editGroup(form, request.group, source.library);
        break;
    case Product::Report:
    case Product::Alignment:
        break;
    }
}

} // namespace

Choices productChoices()
{
    return {{"counters", Tr::tr("Counters")},
            {"map", Tr::tr("The map")},
            {"templates", Tr::tr("Templates and rulers")},
            {"tables", Tr::tr("Tables and rules")},
            {"roster", Tr::tr("Unit records")},
            {"report", Tr::tr("After-action report")},
            {"bestiary", Tr::tr("Stat blocks")},
            {"alignment", Tr::tr("Alignment page")}};
}

void editRequest(Form &form, PrintRequest &request, const PrintSource &source)
{
    editContents(form, request, source);
    editPaper(form, request.page);
    if (request.product == Product::Counters || request.product == Product::Map)
        form.flag("save_ink", Tr::tr("Save ink"), request.savesInk);
    if (request.isTwoSided()) {
        editDuplex(form, request.duplex, request.product == Product::Alignment);
        editOffset(form, request.duplex);
    }
    if (request.product == Product::Counters) {
        form.section(Tr::tr("Cutting and margins"));
        editCutting(form, request.cutting);
    }
    editMargins(form, request.page);
}

} // namespace sandtable

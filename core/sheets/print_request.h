#pragma once

#include "core/sheets/counter_layout.h"
#include "core/sheets/cut_outs.h"
#include "core/sheets/pieces.h"

namespace sandtable {

enum class Product { Counters, Map, Templates, Tables, Roster, Report, Bestiary, Alignment };

Choices productChoices();

struct MapOrder
{
    bool onOnePage = false;
    PaperLength overlap = millimetres(10);
    bool withCounters = false;
    bool withIndex = true;
};

/// Everything about one piece of printing. The dialog and the command line fill it in through one form.
struct PrintRequest
{
    Product product = Product::Counters;
    Audience audience = Audience::Dm;
    PageSetup page = {};
    Duplex duplex = {};
    bool savesInk = false;
    Muster muster = {};
    PieceOrder pieces = {};
    Cutting cutting = {};
    MapOrder map = {};
    CutOutOrder cutOuts = {};
    bool withReference = true;
    QString group = {}; ///< Of the bestiary. With none, all of it.
    std::function<std::vector<Table>()> tables = {};

    bool isTwoSided() const { return product == Product::Counters || product == Product::Alignment; }
};

/// The fields for the request's product and audience.
void editRequest(Form &form, PrintRequest &request, const PrintSource &source);

} // namespace sandtable

#pragma once

#include "core/sheets/print_request.h"
#include "widgets/pictures/pyramid.h"
#include "widgets/print/press.h"

namespace sandtable {

/// Pages that are laid out but not yet drawn. They own all that they need, so any thread can draw them.
struct Document
{
    using Page = std::function<void(Press &)>;

    struct Sheet
    {
        Page front;
        Page back = {};
        QString label = {}; ///< For its footer.
    };

    QString title;
    PageSetup page;
    Duplex duplex = {Duplex::Method::FrontsOnly};
    std::vector<Sheet> sheets = {};
    QString summary = {};
    std::function<QByteArray()> webPage = {}; ///< The same as one HTML file, if it has that form.

    /// In the order that they are printed.
    std::vector<Page> pages() const;
    QRectF body() const { return bodyOf(printableOnBothSides(page, duplex)); }
};

/// `picture` is the battle's, if it has been decoded already.
Result<Document> compose(const PrintSource &source, const PrintRequest &request,
                         const SharedPyramid &picture = {});

} // namespace sandtable

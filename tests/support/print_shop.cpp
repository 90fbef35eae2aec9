#include "tests/support/print_shop.h"

#include "widgets/print/output.h"

namespace sandtable::test {

Result<Document> PrintShop::lay(Product product, const Inputs &inputs, Audience audience) const
{
    const PrintSource source{campaign(), shelf()};
    PrintRequest request{product, audience};
    Form form(inputs);
    editRequest(form, request, source);
    const Status status = form.finish();
    return status ? compose(source, request) : status.error();
}

Pdf PrintShop::print(Product product, const Inputs &inputs, Audience audience)
{
    const QString path = pathOf(QString::number(++m_printed) + ".pdf");
    const Result<Document> document = lay(product, inputs, audience);
    if (const Status status = document ? saveDocument(*document, path) : document.error(); !status)
        qFatal("Cannot print: %s", qPrintable(status.error().message));
    return Pdf(path);
}

} // namespace sandtable::test

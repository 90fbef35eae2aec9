#pragma once

#include "tests/support/pdf.h"
#include "tests/support/skirmish.h"
#include "widgets/print/document.h"

#include <QTemporaryDir>

namespace sandtable::test {

/// A battle, and a folder to print it into.
class PrintShop : public Skirmish
{
public:
    using Skirmish::Skirmish;

    Result<Document> lay(Product product, const Inputs &inputs = {}, Audience audience = Audience::Dm) const;
    /// Each call makes a new file. It must succeed.
    Pdf print(Product product, const Inputs &inputs = {}, Audience audience = Audience::Dm);
    QString pathOf(const QString &name) const { return m_folder.filePath(name); }

private:
    QTemporaryDir m_folder;
    int m_printed = 0;
};

} // namespace sandtable::test

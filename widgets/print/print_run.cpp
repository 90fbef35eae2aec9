#include "widgets/print/print_run.h"

#include "core/base/tr.h"
#include "widgets/dialogs/file_dialogs.h"
#include "widgets/print/output.h"
#include "widgets/print/printer.h"

#include <QDir>
#include <QMessageBox>
#include <QPrintDialog>
#include <QPushButton>

namespace sandtable {

PrintRun::PrintRun(std::shared_ptr<const PrintSource> source, SharedPyramid picture, QWidget *dialog)
    : m_source(std::move(source))
    , m_picture(std::move(picture))
    , m_dialog(dialog)
{}

bool PrintRun::agrees(const QString &text, const QString &go)
{
    QMessageBox box(QMessageBox::NoIcon, Tr::tr("Print"), text, QMessageBox::Cancel, m_dialog);
    box.setTextFormat(Qt::PlainText);
    box.setDefaultButton(box.addButton(go, QMessageBox::AcceptRole));
    box.exec();
    return box.clickedButton() == box.defaultButton();
}

void PrintRun::composeThen(const PrintRequest &request, const std::function<void(const Document &)> &next)
{
    m_job.start(
        Tr::tr("Laying out"),
        [source = m_source, picture = m_picture, request](const Ticker &) {
            return compose(*source, request, picture);
        },
        [this, next](const Result<Document> &document) {
            if (document)
                next(*document);
            else
                emit failed(document.error().message);
        });
}

void PrintRun::print(const PrintRequest &request, const QString &printerName)
{
    const auto printer = std::make_shared<QPrinter>(QPrinter::HighResolution);
    printer->setPrinterName(printerName);
    setUp(*printer, request);
    QPrintDialog dialog(printer.get(), m_dialog);
    // A range of pages could part a front from its back.
    dialog.setOption(QAbstractPrintDialog::PrintPageRange, false);
    if (dialog.exec() != QDialog::Accepted)
        return;
    // Qt's dialog for CUPS puts the printer's default paper in place of the one that it was given.
    setPaper(*printer, request.page);
    PrintRequest chosen = request;
    loadOffset(printer->printerName(), chosen.duplex);
    printOn(printer, chosen);
}

void PrintRun::send(const std::shared_ptr<QPrinter> &printer, std::vector<Document::Page> pages,
                    const std::function<void()> &next)
{
    m_job.start(
        Tr::tr("Printing"),
        [printer, all = std::move(pages)](const Ticker &ticker) { return paintPages(*printer, all, ticker); },
        [this, next](const Status &status) {
            if (status)
                next();
            else
                emit failed(status.error().message);
        });
}

void PrintRun::printOn(const std::shared_ptr<QPrinter> &printer, PrintRequest request)
{
    if (const QStringList changes = readBack(*printer, request);
        !changes.isEmpty() && !agrees(changes.join("\n\n"), Tr::tr("Print")))
        return;
    composeThen(request, [this, printer](const Document &document) {
        const auto done = [this] { emit finished(Tr::tr("Sent to the printer.")); };
        const std::vector<Document::Page> pages = document.pages();
        printer->setDocName(document.title);
        // A file takes both halves at once, as a second job would replace the first.
        if (document.duplex.method != Duplex::Method::ByHand || !printer->outputFileName().isEmpty()) {
            send(printer, pages, done);
            return;
        }
        const auto firstBack = pages.begin() + std::ssize(pages) / 2;
        const QString turning =
            turningInstructions(document.duplex, static_cast<int>(document.sheets.size()));
        send(printer, {pages.begin(), firstBack}, [=, this, backs = std::vector(firstBack, pages.end())] {
            if (agrees(Tr::tr("The fronts have been sent. %1").arg(turning), Tr::tr("Print the Backs")))
                send(printer, backs, done);
        });
    });
}

void PrintRun::save(const PrintRequest &request)
{
    QStringList name = {m_source->battle().setup().name,
                        productChoices().at(static_cast<std::size_t>(request.product)).value};
    if (request.product != Product::Tables && request.product != Product::Alignment)
        name << (request.audience == Audience::Dm ? Tr::tr("(DM)") : Tr::tr("(players)"));
    const QString filter = request.product == Product::Report
        ? Tr::tr("PDF (*.pdf);;One web page (*.html)")
        : Tr::tr("PDF (*.pdf);;SVG, a file for each page (*.svg);;PNG, a file for each page (*.png)");
    const QString path = askFileToSave(m_dialog, Tr::tr("Save the Pages"), filter, name.join(u' '), "pdf");
    if (path.isEmpty())
        return;
    composeThen(request, [this, path](const Document &document) {
        const Result<QStringList> files = filesFor(document, path);
        // The file dialog has asked only about the name without a number.
        if (files && files->size() > 1
            && std::ranges::any_of(*files, qOverload<const QString &>(&QFileInfo::exists))
            && !agrees(Tr::tr("Files such as %1 exist already.").arg(QFileInfo(files->front()).fileName()),
                       Tr::tr("Replace Them")))
            return;
        m_job.start(
            Tr::tr("Saving"),
            [document, path](const Ticker &ticker) { return saveDocument(document, path, ticker); },
            [this, files](const Status &status) {
                if (status)
                    emit finished(Tr::tr("Saved %n file(s): %1", nullptr, static_cast<int>(files->size()))
                                      .arg(QDir::toNativeSeparators(files->front())));
                else
                    emit failed(status.error().message);
            });
    });
}

} // namespace sandtable

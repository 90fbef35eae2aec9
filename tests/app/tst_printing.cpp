#include "core/storage/campaign_file.h"
#include "tests/support/pdf.h"
#include "tests/support/program.h"
#include "tests/support/screens.h"
#include "tests/support/seat.h"
#include "tests/support/test_main.h"
#include "widgets/print/print_dialog.h"
#include "widgets/print/printer.h"
#include "widgets/print/sheet_view.h"

#include <QComboBox>
#include <QLabel>
#include <QLineEdit>
#include <QPrintEngine>
#include <QPushButton>
#include <QSignalSpy>
#include <QTemporaryDir>

#include <ranges>

using namespace sandtable;
using namespace sandtable::test;

namespace {

/// Qt's PDF engine forgets its duplex, so this one stands in front of it and remembers, as a printer's does.
class DuplexEngine : public QPrintEngine
{
public:
    void setProperty(PrintEnginePropertyKey key, const QVariant &value) override
    {
        m_duplex = key == PPK_Duplex ? value : m_duplex;
        m_pdf.printEngine()->setProperty(key, value);
    }
    QVariant property(PrintEnginePropertyKey key) const override
    {
        return key == PPK_Duplex ? m_duplex : m_pdf.printEngine()->property(key);
    }
    bool newPage() override { return false; }
    bool abort() override { return false; }
    int metric(QPaintDevice::PaintDeviceMetric metric) const override
    {
        return m_pdf.printEngine()->metric(metric);
    }
    QPrinter::PrinterState printerState() const override { return QPrinter::Idle; }
    QPaintEngine *paintEngine() const { return m_pdf.paintEngine(); }

private:
    QPrinter m_pdf;
    QVariant m_duplex;
};

class MockPrinter : public QPrinter
{
public:
    MockPrinter() { setEngines(&m_engine, m_engine.paintEngine()); }

private:
    DuplexEngine m_engine;
};

PrintDialog &printDialog()
{
    return dynamic_cast<PrintDialog &>(*Seat::dialog());
}

void rest()
{
    QTRY_VERIFY(!printDialog().isWorking());
}

PrintDialog &openPrinting()
{
    Seat::key(Qt::Key_P, Qt::ControlModifier);
    rest();
    return printDialog();
}

void saveAs(Seat &dm, const QString &name)
{
    QSignalSpy finished(&printDialog().run(), &PrintRun::finished);
    auto *save = dm.find<QPushButton>("save");
    QTimer::singleShot(0, [&] {
        QDialog *files = Seat::dialog();
        files->findChild<QLineEdit *>("fileNameEdit")->setText(QDir::current().filePath(name));
        files->accept();
    });
    save->click();
    QTRY_COMPARE(finished.size(), 1);
}

} // namespace

class PrintingTest : public QObject
{
    Q_OBJECT

private slots:
    void initTestCase()
    {
        plugIn({laptop});
        QVERIFY(QDir::setCurrent(m_folder.path()));
        VERIFY_OK(saveCampaign(*loadCampaign(examplePath), "war.sandtable"));
    }

    void init() { QSettings().clear(); }

    void theDialogPreviewsSavesAndRemembers()
    {
        Seat dm;
        dm.openExample();
        dm.click(dm.placeOf("Spears"));
        openPrinting();
        const auto *view = dynamic_cast<SheetView *>(dm.find("sheet"));
        QCOMPARE(view->pictures().size(), 2U);
        dm.pick("from", "The selection");
        dm.pick("paper", "Letter");
        dm.pick("flip", "Short edge");
        Seat::fill(dm.find("copies"), "20");
        Seat::fill(dm.find("right"), "2");
        Seat::click(dm.find("seeThrough"));
        rest();
        VERIFY_CONTAINS(dm.find<QLabel>("message")->text(),
                        "60 counters. 2 sheets of Letter. Print on both sides, flipped on the short edge");
        QCOMPARE(view->pictures().size(), 1U);

        saveAs(dm, "kit.pdf");
        const Pdf pdf("kit.pdf");
        QCOMPARE(pdf.pages(), 4);
        QCOMPARE(pdf.size(), QSizeF(612, 792));
        Seat::dialog()->reject();
        Seat::settle();

        const PrintRequest again = openPrinting().request();
        QCOMPARE(again.page.paper, QSize(612, 792));
        QVERIFY(again.duplex.flip == Duplex::Flip::ShortEdge && again.duplex.right == millimetres(2));
        QVERIFY(again.muster.from == Muster::From::Battle);
    }

    void everyProductHasAPreviewAndTheMapIsThePlayersUnlessAsked()
    {
        Seat dm;
        dm.openExample();
        const PrintDialog &dialog = openPrinting();
        const auto *view = dynamic_cast<SheetView *>(dm.find("sheet"));
        for (const Choice &product : productChoices() | std::views::drop(1)) {
            const QImage last = view->pictures().at(0);
            dm.pick("what", product.label);
            rest();
            QVERIFY2(view->pictures().at(0) != last, qPrintable(product.value));
            QCOMPARE(dialog.request().audience == Audience::Players,
                     product.value == u"map" || product.value == u"templates");
        }
    }

    void whatCannotBePrintedSaysWhyAndCannotBeSaved()
    {
        Seat dm;
        dm.openExample();
        openPrinting();
        dm.pick("from", "The selection");
        rest();
        VERIFY_CONTAINS(dm.find<QLabel>("message")->text(), "No counter is selected");
        QVERIFY(!dm.find("save")->isEnabled());
        dm.pick("from", "The Horde");
        Seat::fill(dm.find<QComboBox>("size")->lineEdit(), "30 cm");
        rest();
        VERIFY_CONTAINS(dm.find<QLabel>("message")->text(), "too large for the page");
    }

    void aPrinterIsGivenItsDuplexAndWhatItHasIsReadBack()
    {
        PrintRequest request{.page = {{612, 792}}, .duplex = {.flip = Duplex::Flip::ShortEdge}};
        MockPrinter printer;
        setUp(printer, request);
        QCOMPARE(printer.duplex(), QPrinter::DuplexShortSide);
        QCOMPARE(readBack(printer, request), QStringList());

        printer.setDuplex(QPrinter::DuplexLongSide);
        printer.setPageSize(QPageSize::A4);
        QCOMPARE(readBack(printer, request).size(), 2);
        QVERIFY(request.duplex.flip == Duplex::Flip::LongEdge && request.page.paper == QSize(595, 842));
        printer.setDuplex(QPrinter::DuplexNone);
        VERIFY_CONTAINS(readBack(printer, request).join(u' '), "will not turn the sheets");
        QVERIFY(request.duplex.method == Duplex::Method::ByHand);
    }

    void aPrinterGetsTheSamePagesAsAFile()
    {
        Seat dm;
        dm.openExample();
        PrintDialog &dialog = openPrinting();
        dm.pick("paper", "Letter");
        Seat::click(dm.find("landscape"));
        const auto printer = std::make_shared<QPrinter>(QPrinter::HighResolution);
        printer->setOutputFileName("printed.pdf");
        setUp(*printer, dialog.request());
        QSignalSpy finished(&dialog.run(), &PrintRun::finished);
        dialog.run().printOn(printer, dialog.request());
        QVERIFY(finished.wait());

        VERIFY_OK(runProgram("print counters war.sandtable saved.pdf --paper letter --landscape"));
        QCOMPARE(Pdf("printed.pdf").size(), QSizeF(792, 612));
        for (const int page : {1, 2})
            QVERIFY(Pdf("printed.pdf").picture(page, 100) == Pdf("saved.pdf").picture(page, 100));
    }

    void eachPrinterKeepsItsOwnOffset()
    {
        saveOffset("Office/laser", {.right = millimetres(1.25), .down = millimetres(-3)});
        Duplex duplex;
        loadOffset("Office/laser", duplex);
        QCOMPARE(duplex.down, millimetres(-3));
        loadOffset("Office", duplex);
        QCOMPARE(duplex.offset(), QPointF());
    }

    void theCommandLinePrintsEverything()
    {
        for (const Choice &product : productChoices()) {
            // Rating every creature takes minutes under the sanitizers.
            const QString group = product.value == u"bestiary" ? " --group Giants" : "";
            VERIFY_OK(runProgram("print " + product.value + group
                                 + " war.sandtable out.pdf --paper letter --flip short --back-offset 1,-2"));
            QCOMPARE(Pdf("out.pdf").size(), QSizeF(612, 792));
        }
        VERIFY_CONTAINS(
            *runProgram(
                "print counters war.sandtable out.pdf --units Trolls,Wolves --players --no-marks --json"),
            R"("pages":2)");
        VERIFY_CONTAINS(Pdf("out.pdf").text(), "Trolls");
        QVERIFY(!Pdf("out.pdf").text().contains("Wolves"));

        for (const auto &[options, cause] : {std::pair("--back-offset 1,5,2", "two numbers"),
                                             {"--paper B9", "is not a paper"},
                                             {"--fit", "--fit does not apply"},
                                             {"--units Elves", "no counter “Elves”"},
                                             {"--margins 120", "margins leave too little"}})
            VERIFY_REFUSED(runProgram(QString("print counters war.sandtable bad.pdf ") + options), cause);
        QVERIFY(!QFile::exists("bad.pdf"));
    }

private:
    QTemporaryDir m_folder;
};

SANDTABLE_TEST(PrintingTest)
#include "tst_printing.moc"

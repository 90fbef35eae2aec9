#include "core/storage/campaign_file.h"
#include "core/storage/files.h"
#include "tests/support/seat.h"

#include <QAbstractButton>
#include <QApplication>
#include <QLineEdit>
#include <QMessageBox>
#include <QTemporaryDir>

using namespace sandtable;
using namespace sandtable::test;

namespace {

void answer(Seat &dm, QMessageBox::StandardButton button, QString &question)
{
    dm.whenAsked([button, &question](QDialog &dialog) {
        auto &box = dynamic_cast<QMessageBox &>(dialog);
        question = box.text();
        box.button(button)->click();
    });
}

} // namespace

class DocumentsTest : public QObject
{
    Q_OBJECT

private slots:
    void everyWayOutAsksAboutUnsavedWork()
    {
        Seat dm;
        dm.openExample();
        dm.drag(dm.placeOf("Knights"), {30, 19});
        const std::vector<std::function<void()>> waysOut = {
            [&] { dm.window().close(); },
            [] { QApplication::closeAllWindows(); },
            [] { Seat::key(Qt::Key_Q, Qt::ControlModifier); },
            [] { Seat::key(Qt::Key_N, Qt::ControlModifier); },
            [&] { dm.window().openFile(Documents::examplePath); },
        };
        for (const auto &leave : waysOut) {
            QString question;
            answer(dm, QMessageBox::Cancel, question);
            leave();
            QCOMPARE(question, "Save the changes to The Defence of the March?");
            Seat::settle();
            QCOMPARE(dm.game().history().done(), 1U);
        }
    }

    void undoingBackToTheSavedStateIsNoChangeButAnotherPathIs()
    {
        Seat dm;
        dm.openExample();
        dm.drag(dm.placeOf("Knights"), {30, 19});
        dm.game().markSaved();
        Seat::key(Qt::Key_Z, Qt::ControlModifier);
        QVERIFY(dm.window().isWindowModified());
        Seat::key(Qt::Key_Y, Qt::ControlModifier);
        QVERIFY(!dm.window().isWindowModified());
        Seat::key(Qt::Key_Z, Qt::ControlModifier);
        dm.drag(dm.placeOf("Knights"), {29, 19});
        QVERIFY(dm.window().isWindowModified());
    }

    void aFailedOpenNeverLeadsToSavingOverThatFile()
    {
        const QTemporaryDir folder;
        const QString good = folder.filePath("good.sandtable");
        const QString bad = folder.filePath("bad.sandtable");
        VERIFY_OK(saveCampaign(*loadCampaign(Documents::examplePath), good));
        VERIFY_OK(writeFile(bad, "PK cut short"));
        Seat dm;
        QString message;
        for (const bool battleOpen : {false, true}) {
            if (battleOpen)
                dm.window().openFile(good);
            answer(dm, QMessageBox::Ok, message);
            dm.window().openFile(bad);
            VERIFY_CONTAINS(message, "cut short or damaged");
            Seat::settle();
            Seat::key(Qt::Key_S, Qt::ControlModifier);
            QCOMPARE(*readFile(bad, 100), "PK cut short");
        }
        QCOMPARE(dm.battle().units().size(), 19U);
    }

    void savingTakesWhatIsStillBeingTypedAndAFailedSaveKeepsTheWindowOpen()
    {
        QTemporaryDir folder;
        const QString path = folder.filePath("war.sandtable");
        VERIFY_OK(saveCampaign(*loadCampaign(Documents::examplePath), path));
        Seat dm;
        dm.window().openFile(path);
        Seat::settle();
        dm.click(dm.placeOf("Knights"));
        Seat::click(dm.find("edit"));
        Seat::fill(dm.find("name"), "Paladins", Qt::Key_End);
        Seat::key(Qt::Key_S, Qt::ControlModifier);
        QCOMPARE(loadCampaign(path)->history().battle().unit(dm.game().selection().front())->name,
                 "Paladins");

        dm.drag(dm.placeOf("Paladins"), {30, 19});
        folder.remove();
        QString message;
        dm.whenAsked([&](QDialog &dialog) {
            answer(dm, QMessageBox::Ok, message);
            dynamic_cast<QMessageBox &>(dialog).button(QMessageBox::Save)->click();
        });
        QVERIFY(!dm.window().close());
        VERIFY_CONTAINS(message, "Cannot write");
        QVERIFY(dm.window().isWindowModified());
    }
};

SANDTABLE_TEST(DocumentsTest)
#include "tst_documents.moc"

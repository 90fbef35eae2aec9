#include "core/history/battle_actions.h"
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

void press(Seat &dm, const QString &text, QString &question)
{
    dm.whenAsked([text, &question](QDialog &dialog) {
        auto &box = dynamic_cast<QMessageBox &>(dialog);
        question = box.text();
        const QList<QAbstractButton *> buttons = box.buttons();
        (*std::ranges::find(buttons, text, &QAbstractButton::text))->click();
    });
}

QString exampleIn(const QTemporaryDir &folder)
{
    std::ignore = saveCampaign(*loadCampaign(examplePath), folder.filePath("war.sandtable"));
    return folder.filePath("war.sandtable");
}

QString nameIn(const QString &path)
{
    return loadCampaign(path)->history().battle().setup().name;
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
            [&] { dm.window().openFile(examplePath); },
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
        dm.game().markSaved(dm.game().campaign().state());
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
        VERIFY_OK(saveCampaign(*loadCampaign(examplePath), good));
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
        VERIFY_OK(saveCampaign(*loadCampaign(examplePath), path));
        Seat dm;
        dm.window().openFile(path);
        Seat::settle();
        dm.click(dm.placeOf("Knights"));
        Seat::click(dm.find("edit"));
        Seat::fill(dm.find("name"), "Paladins", Qt::Key_End);
        Seat::key(Qt::Key_S, Qt::ControlModifier);
        QTRY_VERIFY(!dm.window().isWindowModified());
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

    void twoCopiesCannotOverwriteEachOther()
    {
        const QTemporaryDir folder;
        const QString path = exampleIn(folder);
        Seat dm;
        dm.window().openFile(path);
        Seat::settle();
        Campaign theirs = *loadCampaign(path);
        VERIFY_OK(theirs.history().apply(changeTable({{"name", "Theirs"}})));
        VERIFY_OK(saveCampaign(theirs, path));
        QTRY_VERIFY(dm.window().documents().notices()->isVisible());

        dm.drag(dm.placeOf("Knights"), {30, 19});
        for (const char *choice : {"Cancel", "Replace It"}) {
            QCOMPARE(nameIn(path), "Theirs");
            QString question;
            press(dm, choice, question);
            Seat::key(Qt::Key_S, Qt::ControlModifier);
            QTRY_VERIFY(question.contains("changed by another program"));
            Seat::settle();
        }
        QTRY_VERIFY(!dm.window().isWindowModified());
        QCOMPARE(nameIn(path), "The Defence of the March");
        QCOMPARE(nameIn(earlierVersions(path).at(0).path), "Theirs");
        QTest::qWait(500);
        QVERIFY(!dm.window().documents().notices()->isVisible());
    }

    void whatIsDoneDuringASaveIsStillUnsaved()
    {
        const QTemporaryDir folder;
        const QString path = exampleIn(folder);
        Seat dm;
        dm.window().openFile(path);
        dm.game().run(changeTable({{"name", "One"}}));
        dm.window().documents().save();
        dm.game().run(changeTable({{"name", "Two"}}));
        QTRY_VERIFY(!dm.window().documents().saving().isRunning());
        QCOMPARE(nameIn(path), "One");
        QVERIFY(dm.window().isWindowModified());
    }

    void aDamagedFileOffersItsEarlierVersions()
    {
        const QTemporaryDir folder;
        const QString path = exampleIn(folder);
        Campaign campaign = *loadCampaign(path);
        for (int i = 1; i <= 9; ++i) {
            VERIFY_OK(campaign.history().apply(changeTable({{"name", QString::number(i)}})));
            VERIFY_OK(saveKeepingEarlier(campaign, path, std::nullopt));
        }
        QCOMPARE(earlierVersions(path).size(), 5U);
        VERIFY_OK(writeFile(path, "PK cut short"));
        Seat dm;
        dm.whenAsked([](QDialog &dialog) { dialog.accept(); });
        dm.window().openFile(path);
        QCOMPARE(dm.battle().setup().name, "8");
        QCOMPARE(*readFile(path, 100), "PK cut short");
        Seat::settle();
        Seat::key(Qt::Key_S, Qt::ControlModifier);
        QTRY_VERIFY(!dm.window().isWindowModified());
        QCOMPARE(nameIn(path), "8");
    }

    void aCrashIsMadeGoodAtTheNextStart()
    {
        const QDir crashed(Documents::journalFolder() + "/crashed");
        QPointF place;
        {
            Seat dm;
            dm.openExample();
            dm.drag(dm.placeOf("Knights"), {30, 19});
            place = dm.placeOf("Knights");
            QVERIFY(!dm.window().documents().offerRecovery());
            const QDir live(QDir(Documents::journalFolder())
                                .entryInfoList(QDir::Dirs | QDir::NoDotAndDotDot)
                                .at(0)
                                .filePath());
            QVERIFY(crashed.mkpath("."));
            for (const char *name : {"base.sandtable", "journal.jsonl"})
                QVERIFY(QFile::copy(live.filePath(name), crashed.filePath(name)));
        }
        Seat dm;
        QString question;
        press(dm, "Ask Next Time", question);
        QVERIFY(!dm.window().documents().offerRecovery());
        VERIFY_CONTAINS(question, "never saved");
        press(dm, "Recover", question);
        QVERIFY(dm.window().documents().offerRecovery());
        QCOMPARE(dm.placeOf("Knights"), place);
        QVERIFY(dm.window().isWindowModified());
        QVERIFY(!QFileInfo::exists(crashed.path()));
    }
};

SANDTABLE_TEST(DocumentsTest)
#include "tst_documents.moc"

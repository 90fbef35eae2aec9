#include "core/history/chapter_deeds.h"
#include "core/history/enlistment.h"
#include "core/history/unit_actions.h"
#include "core/storage/campaign_file.h"
#include "core/storage/campaign_json.h"
#include "core/storage/journal.h"
#include "tests/support/seat.h"
#include "tests/support/test_main.h"

#include <QProcess>
#include <QRandomGenerator>
#include <QTemporaryDir>

using namespace sandtable;
using namespace sandtable::test;

namespace {

constexpr auto victimVariable = "SANDTABLE_VICTIM";
constexpr auto fileName = "war.sandtable";

QByteArray digestOf(const Campaign &campaign)
{
    return stampOf(campaignToJson(campaign));
}

void tell(const Campaign &campaign)
{
    QTextStream(stdout) << "state " << digestOf(campaign) << Qt::endl;
}

/// Tells the state that each action will lead to, and tells it again once the action is finished.
void act(Game &game, QRandomGenerator &random)
{
    const Units units = game.battle().onTable();
    const UnitId id = units[static_cast<std::size_t>(random.bounded(static_cast<int>(units.size())))]->id;
    const Action edit =
        editUnit(id, {{"notes", QString::number(random.generate())}}, game.rulebook(), game.library());
    const Deed deed =
        game.ledger().chapters.size() > 2 ? deleteBattle() : branchBattle("Copy", game.history().done());
    const std::array<std::pair<std::function<void(Annals &)>, std::function<void()>>, 5> choices = {{
        {[&](Annals &next) { std::ignore = next.apply(edit); }, [&] { game.run(edit); }},
        {[&](Annals &next) { next.undo(); }, [&] { game.undo(); }},
        {[&](Annals &next) { next.redo(); }, [&] { game.redo(); }},
        {[&](Annals &next) { std::ignore = next.enact(deed); }, [&] { game.run(deed); }},
        {[&](Annals &next) { std::ignore = next.enact(enlist({id})); }, [&] { game.run(enlist({id})); }},
    }};
    const auto &[foresee, perform] = choices.at(static_cast<std::size_t>(std::max(0, random.bounded(-3, 5))));
    Annals next = game.annals();
    foresee(next);
    tell(next.campaign());
    perform();
    tell(next.campaign());
}

[[noreturn]] void playUntilKilled(const QDir &folder)
{
    qputenv("XDG_DATA_HOME", QFile::encodeName(folder.path()));
    Seat dm;
    const bool hasFile = folder.exists(fileName);
    dm.window().openFile(hasFile ? folder.filePath(fileName) : examplePath);
    tell(dm.game().campaign());
    for (QRandomGenerator random(static_cast<quint32>(qHash(folder.path())));;) {
        act(dm.game(), random);
        if (hasFile)
            dm.window().documents().save();
        QCoreApplication::processEvents();
    }
}

QByteArrayList killAfter(const QString &folder, int milliseconds)
{
    QProcess victim;
    QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
    environment.insert(victimVariable, folder);
    environment.insert("TMPDIR", folder);
    victim.setProcessEnvironment(environment);
    victim.start(QCoreApplication::applicationFilePath(), {});
    QByteArray output;
    while (!output.contains("state ") && victim.waitForReadyRead())
        output += victim.readAll();
    victim.waitForFinished(milliseconds);
    victim.kill();
    victim.waitForFinished();
    QByteArrayList states;
    for (const QByteArray &line : (output + victim.readAll()).split('\n')) {
        if (line.startsWith("state "))
            states << line.mid(6);
    }
    return states;
}

} // namespace

class KillsTest : public QObject
{
    Q_OBJECT

private slots:
    void initTestCase()
    {
        if (qEnvironmentVariableIsSet(victimVariable))
            playUntilKilled(QDir(qEnvironmentVariable(victimVariable)));
    }

    /// SANDTABLE_KILLS=200 runs the full count.
    void aKillLosesNoFinishedActionAndDamagesNoFile()
    {
        const int kills = std::max(4, qEnvironmentVariableIntValue("SANDTABLE_KILLS"));
        QRandomGenerator random(1);
        int duringSaves = 0;
        for (int i = 0; i < kills; ++i) {
            const QTemporaryDir folder;
            const QString path = folder.filePath(fileName);
            // Every fourth is of a campaign that was never saved.
            if (i % 4 > 0)
                VERIFY_OK(saveCampaign(*loadCampaign(examplePath), path));
            const QByteArrayList told = killAfter(folder.path(), random.bounded(400));
            QVERIFY(!told.isEmpty());
            duringSaves += QFileInfo::exists(path + ".lock") ? 1 : 0;

            const QStringList journals = abandonedJournals(folder.filePath("Sandtable/Sandtable/recovery"));
            QCOMPARE(journals.size(), 1);
            const Result<Recovery> recovery = recover(journals.front());
            VERIFY_OK(recovery);
            QVERIFY(told.mid(std::max<qsizetype>(0, told.size() - (told.size() % 2 == 0 ? 2 : 1)))
                        .contains(digestOf(recovery->campaign)));
            if (i % 4 == 0)
                continue;

            QStringList files = {path};
            std::ranges::transform(earlierVersions(path), std::back_inserter(files), &EarlierVersion::path);
            for (const QString &file : files) {
                const Result<Campaign> saved = loadCampaign(file);
                VERIFY_OK(saved);
                QVERIFY(told.contains(digestOf(*saved)));
            }
            VERIFY_OK(saveKeepingEarlier(recovery->campaign, path, std::nullopt));
        }
        qInfo("%d kills, %d of them while the file was being written", kills, duringSaves);
    }
};

SANDTABLE_TEST(KillsTest)
#include "tst_kills.moc"

#include "core/storage/campaign_file.h"
#include "core/storage/campaign_json.h"
#include "core/storage/files.h"
#include "core/storage/safe_keeping.h"
#include "core/storage/zip_archive.h"
#include "tests/support/skirmish.h"

#include <QJsonDocument>
#include <QRandomGenerator>
#include <QRegularExpression>
#include <QTemporaryDir>

#include <csignal>
#include <sys/resource.h>

using namespace sandtable;
using namespace sandtable::test;

namespace {

constexpr auto example = ":/examples/d20.json";

bool holdsAllOf(const QJsonValue &whole, const QJsonValue &part)
{
    if (part.isArray())
        return std::ranges::equal(whole.toArray().toVariantList(), part.toArray().toVariantList(), holdsAllOf,
                                  &QVariant::toJsonValue, &QVariant::toJsonValue);
    if (!part.isObject())
        return whole == part;
    return std::ranges::all_of(part.toObject().keys(),
                               [&](const QString &key) { return holdsAllOf(whole[key], part[key]); });
}

/// Refused unless it would be saved again with all that the file holds.
Result<Campaign> loadWhole(const QString &path)
{
    Result<Campaign> campaign = loadCampaign(path);
    const QJsonDocument stored =
        QJsonDocument::fromJson(unzipped(*readFile(path, 1 << 24), {}, 1 << 24)->at("campaign.json"));
    for (const char *part : {"battles", "ledger"}) {
        if (campaign && !holdsAllOf(QJsonDocument::fromJson(campaignToJson(*campaign))[part], stored[part]))
            return Error{QString("Some of its %1 is lost").arg(part)};
    }
    return campaign;
}

} // namespace

class CampaignFileTest : public QObject
{
    Q_OBJECT

private slots:
    void aFileOfFormatOneOpensWhole()
    {
        const QString path = SANDTABLE_TEST_DATA "/format-1.sandtable";
        Result<Campaign> campaign = loadCampaign(path);
        VERIFY_OK(campaign);
        // Whatever the file holds must come back out, whichever fields have been added since.
        const QByteArray stored = unzipped(*readFile(path, 1 << 24), {}, 1 << 24)->at("campaign.json");
        QVERIFY(holdsAllOf(QJsonDocument::fromJson(campaignToJson(*campaign))["battles"],
                           QJsonDocument::fromJson(stored)["battles"]));
        History &history = campaign->history();
        QStringList log;
        for (const Step &step : history.steps())
            log << logOf(history, step);
        VERIFY_CONTAINS(log.join(u'\n'), "Berserkers: 16 HD lost");
        while (history.canUndo())
            history.undo();
        QCOMPARE(history.battle().unit({3})->total(), hitDie * 8);
        QCOMPARE(history.battle().unit({3})->damage, HitPoints());
    }

    void aFailedSaveLeavesTheOldFile()
    {
        const QTemporaryDir folder;
        const QString path = folder.filePath("war.sandtable");
        VERIFY_OK(writeFile(path, "the old campaign"));
        const Campaign campaign = *loadCampaign(example);
        rlimit usual{};
        getrlimit(RLIMIT_FSIZE, &usual);
        const rlimit tiny{100, usual.rlim_max};
        std::ignore = std::signal(SIGXFSZ, SIG_IGN);
        setrlimit(RLIMIT_FSIZE, &tiny);
        const Status status = saveCampaign(campaign, path);
        const Result<Stamp> stamp = saveKeepingEarlier(campaign, path, stampOf("the old campaign"));
        setrlimit(RLIMIT_FSIZE, &usual);
        VERIFY_REFUSED(status, "File too large");
        VERIFY_REFUSED(stamp, "File too large");
        QCOMPARE(*readFile(path, 1000), "the old campaign");
        QCOMPARE(QDir(folder.path()).entryList(QDir::Files | QDir::Hidden).size(), 1);
        VERIFY_REFUSED(saveCampaign(campaign, folder.filePath("no/such/folder")), "No such file");
    }

    void aBadFileIsRefusedWithItsCause_data()
    {
        QTest::addColumn<QByteArray>("bytes");
        QTest::addColumn<QString>("cause");
        const QByteArray json = campaignToJson(*loadCampaign(example));
        const QByteArray archive = *zipped({{"campaign.json", json}});
        const auto with = [&](const char *before, const char *after) {
            return QByteArray(json).replace(before, after);
        };
        QByteArray flipped = archive;
        flipped[flipped.size() / 2] = static_cast<char>(~flipped[flipped.size() / 2]);
        QTest::newRow("empty") << QByteArray() << "It is empty";
        QTest::newRow("other text") << QByteArray("name,count") << "not a Sandtable campaign";
        QTest::newRow("other archive") << *zipped({{"content.xml", "x"}}) << "holds no campaign.json";
        QTest::newRow("cut archive") << archive.left(archive.size() / 2) << "cut short";
        QTest::newRow("flipped byte") << flipped << "checksum";
        QTest::newRow("cut JSON") << json.left(500) << "at byte";
        QTest::newRow("too deep") << "{\"a\":" + QByteArray(100'000, '[') << "nested";
        QTest::newRow("newer") << with("\"version\":3", "\"version\":4") << "newer Sandtable";
        QTest::newRow("wrong type") << with("\"count\":8,", R"("count":"8",)")
                                    << "/battles/0/units/0/count should be a whole number";
        QTest::newRow("no figures") << with("\"count\":8,", "\"count\":-8,") << "Berserkers must have from 1";
        QTest::newRow("no side") << with("\"side\":2", "\"side\":9") << "Trolls belongs to no side";
        QTest::newRow("rulebook") << with("\"d20\"", "\"chess\"") << "no rulebook “chess”";
    }

    void aBadFileIsRefusedWithItsCause()
    {
        QFETCH(QByteArray, bytes);
        QFETCH(QString, cause);
        const QTemporaryDir folder;
        VERIFY_OK(writeFile(folder.filePath("bad.sandtable"), bytes));
        const Result<Campaign> campaign = loadCampaign(folder.filePath("bad.sandtable"));
        VERIFY_REFUSED(campaign, cause);
        VERIFY_REFUSED(campaign, "bad.sandtable");
    }

    void sizeLimitsAreKeptWithoutReading()
    {
        VERIFY_REFUSED(unzipped(*zipped({{"a", QByteArray(3 << 20, ' ')}}), "a", 2 << 20), "limit of 2 MB");
        VERIFY_REFUSED(readFile(example, 10), "over the limit");
    }

    void aMangledFigureGivesAnErrorOrABattleThatPlays()
    {
        const QString json = campaignToJson(*loadCampaign(example));
        QList<QRegularExpressionMatch> numbers;
        for (const QRegularExpressionMatch &match :
             QRegularExpression(R"((?<=:)-?[0-9.]+)").globalMatch(json))
            numbers << match;
        const QStringList values = {"0", "-1", "2147483647", "1e300", "null", "[]", "0.5", "999"};
        QRandomGenerator random(5);
        int opened = 0;
        for (int i = 0; i < 300; ++i) {
            const QRegularExpressionMatch &number = numbers[random.bounded(numbers.size())];
            const QString mangled = QString(json).replace(number.capturedStart(), number.capturedLength(),
                                                          values[random.bounded(values.size())]);
            Result<Campaign> campaign = campaignFromJson(mangled.toUtf8());
            if (!campaign)
                continue;
            ++opened;
            History &history = campaign->history();
            Form form;
            VERIFY_OK(history.rulebook().procedure("melee")->prepare(
                {history.battle(), library(), {history.battle().onTable().front()}}, form));
        }
        QVERIFY(opened > 10 && opened < 290);
    }

    void aFileOfFormatTwoOpensWhole()
    {
        const Result<Campaign> campaign = loadWhole(SANDTABLE_TEST_DATA "/format-2.sandtable");
        VERIFY_OK(campaign);
        QCOMPARE(campaign->battles().size(), 3U);
        QCOMPARE(picturesOf(*campaign).size(), 2U);
        QCOMPARE(campaign->ledger->chapters.at(0).bookmarks.at(0).name, "First blood");
        // 30 came back, 6 were ransomed, 4 recruited and 10 joined.
        QCOMPARE(standingOf(campaign->ledger->troops.at(0)).unit.count, 50);
        QVERIFY(campaign->history().canRedo());
    }

    void aFileOfFormatThreeOpensWhole()
    {
        const Result<Campaign> campaign = loadWhole(SANDTABLE_TEST_DATA "/format-3.sandtable");
        VERIFY_OK(campaign);
        QStringList rules;
        for (const History *history : campaign->battles()) {
            rules << history->rulebook().id();
            for (const Step &step : history->steps())
                QVERIFY(!logOf(*history, step).contains(u'{'));
        }
        QCOMPARE(rules, QStringList({"book-of-war", "hearts-of-tin", "army-tactics"}));
        QCOMPARE(campaign->ledger->troops.size(), 4U);
    }

    void anotherProgramsFileIsKeptHoweverOldItsDate()
    {
        const QTemporaryDir folder;
        const QString path = folder.filePath("war.sandtable");
        const Campaign campaign = *loadCampaign(example);
        for (int i = 0; i < 7; ++i)
            VERIFY_OK(saveKeepingEarlier(campaign, path, std::nullopt));
        VERIFY_OK(writeFile(path, "from the laptop"));
        QFile file(path);
        QVERIFY(file.open(QIODevice::Append)
                && file.setFileTime(QDateTime::currentDateTime().addSecs(-60), QFile::FileModificationTime));
        file.close();
        VERIFY_OK(saveKeepingEarlier(campaign, path, std::nullopt));
        QCOMPARE(*readFile(earlierVersions(path).at(0).path, 100), "from the laptop");
    }

    void aLockThatACrashLeftEmptyDoesNotStopASave()
    {
        const QTemporaryDir folder;
        const QString path = folder.filePath("war.sandtable");
        QFile lock(path + ".lock");
        QVERIFY(lock.open(QIODevice::WriteOnly)
                && lock.setFileTime(QDateTime::currentDateTime().addSecs(-4), QFile::FileModificationTime));
        VERIFY_OK(saveCampaign(*loadCampaign(example), path));
    }
};

SANDTABLE_TEST(CampaignFileTest)
#include "tst_campaign_file.moc"

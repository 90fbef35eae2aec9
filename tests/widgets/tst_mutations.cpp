#include "core/history/annals.h"
#include "core/history/battle_actions.h"
#include "core/history/chapter_deeds.h"
#include "core/history/map_actions.h"
#include "core/storage/campaign_file.h"
#include "core/storage/campaign_json.h"
#include "core/storage/files.h"
#include "core/storage/importing.h"
#include "core/storage/journal.h"
#include "core/storage/listings.h"
#include "core/view/account.h"
#include "tests/support/skirmish.h"
#include "tests/support/test_main.h"
#include "widgets/pictures/map_file.h"

#include <QBuffer>
#include <QRandomGenerator>
#include <QRegularExpression>
#include <QTemporaryDir>

using namespace sandtable;
using namespace sandtable::test;

namespace {

constexpr auto frozen = SANDTABLE_TEST_DATA "/format-2.sandtable";

/// What was accepted must be fit to use, and to save and open again.
Status checkWhole(const Campaign &campaign)
{
    std::ignore = accountOf(campaign, Audience::Players);
    std::ranges::for_each(campaign.ledger->troops, standingOf);
    if (const Result<Campaign> again = campaignFromJson(campaignToJson(campaign), picturesOf(campaign));
        !again)
        qFatal("Accepted, but does not open again: %s", qPrintable(again.error().message));
    return {};
}

QByteArray mutantOf(QByteArray bytes, QRandomGenerator &random)
{
    static const QByteArrayList figures = {"0", "-1", "2147483647", "1e300", "null", "[]", "0.5", "999", "3"};
    const qsizetype at = random.bounded(bytes.size());
    const qsizetype length = random.bounded(1, 12);
    switch (random.bounded(8)) {
    case 0:
        return bytes.left(at);
    case 1:
        return bytes.remove(at, length);
    case 2:
        return bytes.insert(random.bounded(bytes.size()), bytes.mid(at, length));
    case 3:
        return bytes.replace(at, 1, QByteArray(1, static_cast<char>(random.bounded(256))));
    default:
        break;
    }
    // Another figure keeps the syntax, and so gets further in.
    const auto figure = QRegularExpression("[0-9.]+").match(QString::fromLatin1(bytes), at);
    return figure.hasMatch() ? bytes.replace(figure.capturedStart(), figure.capturedLength(),
                                             figures[random.bounded(figures.size())])
                             : bytes;
}

/// SANDTABLE_MUTATIONS raises the count.
void mutate(const QByteArray &sample, const std::function<Status(const QByteArray &)> &read)
{
    VERIFY_OK(read(sample));
    QRandomGenerator random(7);
    for (int i = 0; i < std::max(40, qEnvironmentVariableIntValue("SANDTABLE_MUTATIONS")); ++i) {
        const Status status = read(mutantOf(sample, random));
        QVERIFY(status || !status.error().message.isEmpty());
    }
}

} // namespace

class MutationsTest : public QObject
{
    Q_OBJECT

private slots:
    void campaigns()
    {
        const QByteArray archive = *readFile(frozen, 1 << 24);
        const Campaign whole = *campaignFromBytes(archive);
        const auto use = [](const Result<Campaign> &campaign) {
            return campaign ? checkWhole(*campaign) : campaign.error();
        };
        mutate(archive, [&](const QByteArray &bytes) { return use(campaignFromBytes(bytes)); });
        mutate(campaignToJson(whole),
               [&](const QByteArray &bytes) { return use(campaignFromJson(bytes, picturesOf(whole))); });
    }

    void journals()
    {
        Annals annals(*loadCampaign(frozen));
        const auto journal =
            Journal::begin(m_folder.path(), annals.campaign(), *readFile(frozen, 1 << 24), {}, true);
        for (const Deed &deed : {addBattle("Next", {}, false), dateBattle("Soon"), deleteBattle()}) {
            VERIFY_OK(annals.enact(deed));
            VERIFY_OK((*journal)->record(annals.campaign()));
            VERIFY_OK(annals.apply(changeTable({{"name", deed.label}})));
            VERIFY_OK((*journal)->record(annals.campaign()));
        }
        const QDir folder(
            QDir(m_folder.path()).entryInfoList(QDir::Dirs | QDir::NoDotAndDotDot).front().filePath());
        const QString lines = folder.filePath("journal.jsonl");
        mutate(*readFile(lines, 1 << 24), [&](const QByteArray &bytes) -> Status {
            std::ignore = writeFile(lines, bytes);
            const Result<Recovery> recovery = recover(folder.path());
            return recovery && recovery->unsaved ? checkWhole(recovery->campaign) : Error{"Nothing to offer"};
        });
    }

    void sheets()
    {
        const QByteArray typed = "Monster;Count;AC;MV;HD;Atk;Dam\nTroll;12;4 "
                                 "[15];120';6+6*;3;5-8/5-8/2-12\nRat;90;7;6,5;1/2;1;1-3\n";
        for (const QByteArray &sheet :
             {typed, csvOf(rowsOf(Listing::Roster, loadCampaign(frozen)->history()))}) {
            mutate(sheet, [&](const QByteArray &bytes) -> Status {
                QStringList notices;
                const QString path = fileOf(bytes);
                Skirmish fight;
                if (const Result<Reading> own =
                        readSheetFile(path, SheetKind::Bestiary, fight.battle(), library()))
                    std::ignore = fight.apply(saveCreatures(creaturesOf(own->entries)));
                const Status status =
                    fight.apply([&](Edit &edit) { return importRoster(edit, path, library(), notices); });
                return status ? checkWhole(fight.campaign()) : status;
            });
        }
    }

    void maps()
    {
        QByteArrayList samples = {
            R"(<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 800 10"><path d="M1 1 L70 5 Z" stroke="#123456" stroke-width="2"/></svg>)",
            R"({"resolution": {"map_origin": {"x": 1, "y": 1}, "map_size": {"x": 10, "y": 12}, "pixels_per_grid": 64}, "line_of_sight": [[{"x": 2, "y": 2}, {"x": 6, "y": 2}]], "portals": [{"bounds": [{"x": 6, "y": 2}, {"x": 7, "y": 2}], "closed": true}]})"};
        QImage image(48, 32, QImage::Format_RGB32);
        image.fill(Qt::darkGreen);
        for (const char *format : {"png", "jpeg", "webp"}) {
            QBuffer buffer;
            QVERIFY(image.save(&buffer, format));
            samples << buffer.data();
        }
        for (const QByteArray &sample : samples) {
            mutate(sample, [&](const QByteArray &bytes) -> Status {
                const Result<LoadedMap> map = readMapFile(fileOf(bytes), neverStops);
                if (!map)
                    return map.error();
                Skirmish fight;
                Form form;
                const Status laid = fight.apply(layMap(form, map->plan, fight.battle()));
                return laid ? checkWhole(fight.campaign()) : laid;
            });
        }
    }

private:
    QString fileOf(const QByteArray &bytes)
    {
        std::ignore = writeFile(m_folder.filePath("mutant"), bytes);
        return m_folder.filePath("mutant");
    }

    QTemporaryDir m_folder;
};

SANDTABLE_TEST(MutationsTest)
#include "tst_mutations.moc"

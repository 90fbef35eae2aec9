

#include "core/history/unit_actions.h"
#include "core/storage/files.h"
#include "core/view/account.h"
#include "core/view/projection.h"
#include "core/view/replay.h"
#include "tests/support/print_shop.h"
#include "tests/support/test_main.h"
#include "widgets/print/output.h"

using namespace sandtable;
using namespace sandtable::test;

namespace {

struct Ambush : PrintShop
{
    explicit Ambush(bool withAssassins = true)
    {
        const UnitId orcs = add("Orcs", 100, blue, poseAt(10, 10), {{"name", "<b>Orcs</b>"}});
        add("Trolls", 12, red, poseAt(10, 20));
        if (withAssassins)
            add("Goblins", 9, red, poseAt(40, 5), {{"name", "Assassins"}, {"hidden", "yes"}});
        std::ignore = resolve("next-round", {});
        std::ignore = resolve("wounds", {orcs}, {{"amount", "30"}});
    }

    QString webPage(Audience audience) const { return lay(Product::Report, {}, audience)->webPage(); }
};

} // namespace

class ReportTest : public QObject
{
    Q_OBJECT

private slots:
    void theDmsReportHasEverything()
    {
        Ambush fight;
        const QString text = fight.print(Product::Report).text();
        for (const char *part : {"Losses", "Assassins", "Round 2", "<b>Orcs</b>"})
            VERIFY_CONTAINS(text, part);
        const Account account = accountOf(fight.campaign(), Audience::Dm);
        QCOMPARE(account.strengths.at(0).figures, (std::vector<std::int64_t>{0, 100, 70}));
        QCOMPARE(account.losses.at(0).left, 70);
    }

    void thePlayersReportIsTheSameWithoutTheSecret()
    {
        Ambush with;
        Ambush without(false);
        QCOMPARE(with.webPage(Audience::Players), without.webPage(Audience::Players));
        QVERIFY(with.webPage(Audience::Dm) != without.webPage(Audience::Dm));
        QCOMPARE(with.print(Product::Report, {}, Audience::Players).text(),
                 without.print(Product::Report, {}, Audience::Players).text());
    }

    void theWebPageStandsAloneAndKeepsNamesAsText()
    {
        const QString html = Ambush().webPage(Audience::Dm);
        VERIFY_CONTAINS(html, "&lt;b&gt;Orcs&lt;/b&gt;");
        QVERIFY(!html.contains("<b>"));
        QCOMPARE(html.count("src=\"data:image/"), 4);
        QCOMPARE(html.count("src="), 4);
    }

    void aReplayNeverShowsACounterBeforeTheDmHidIt()
    {
        Ambush fight;
        const UnitId spy = fight.add("Goblins", 5, Skirmish::red, poseAt(30, 30));
        const UnitId trial = fight.add("Ogres", 5, Skirmish::red, poseAt(35, 30));
        VERIFY_OK(fight.apply(removeUnits({trial})));
        VERIFY_OK(fight.edit(spy, {{"hidden", "yes"}}));
        VERIFY_OK(fight.resolve("next-round", {}));
        VERIFY_OK(fight.edit(spy, {{"hidden", "no"}}));
        Replay replay(fight.history());
        for (std::size_t step = 0; step <= replay.length(); ++step) {
            replay.seek(step);
            QVERIFY(!replay.forPlayers().unit(trial));
            QCOMPARE(viewFor(Audience::Players, replay.forPlayers(), fight.rules()).counter(spy) != nullptr,
                     step == replay.length());
        }
    }

    void aLongBattleHasALimitedNumberOfMaps()
    {
        Ambush fight;
        for (int i = 0; i < 70; ++i)
            VERIFY_OK(fight.resolve("next-round", {}));
        const Account account = accountOf(fight.campaign(), Audience::Dm);
        QCOMPARE(std::ranges::count_if(account.rounds,
                                       [](const Account::Round &round) { return round.map != nullptr; }),
                 24);
        QVERIFY(account.rounds.back().map);
    }

    void pagesOfALongerPrintAreNotLeftAmongThePlayers()
    {
        const Ambush fight;
        VERIFY_OK(writeFile(fight.pathOf("map-99.svg"), "the DM's"));
        VERIFY_REFUSED(saveDocument(*fight.lay(Product::Map, {}, Audience::Players), fight.pathOf("map.svg")),
                       "map-99.svg is left from another print");
    }
};

SANDTABLE_TEST(ReportTest)
#include "tst_report.moc"

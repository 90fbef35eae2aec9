#include "core/base/form.h"
#include "tests/support/skirmish.h"

#include <QScopeGuard>

using namespace sandtable;
using namespace sandtable::test;

class TextTest : public QObject
{
    Q_OBJECT

private slots:
    void numbersTakeEitherDecimalMark()
    {
        QCOMPARE(*parseNumber("1,5"), 1.5);
        QCOMPARE(*parseNumber(" −0.25 "), -0.25);
        QCOMPARE(*parseNumber("0,125"), 0.125);
        VERIFY_REFUSED(parseNumber("1,500"), "thousands or a decimal");
        VERIFY_REFUSED(parseNumber("nan"), "not a number");
    }

    void wholeNumbersTakeThousandsSeparators()
    {
        for (const char *text : {"1200", "1,200", "1.200", "1 200", "1200.0", "1,200.00"})
            QCOMPARE(*parseInteger(text), 1200);
        VERIFY_REFUSED(parseInteger("12.5"), "not a whole number");
    }

    void aGermanFormReadsBackWhatItShows()
    {
        const auto restore = qScopeGuard([before = QLocale()] { QLocale::setDefault(before); });
        QLocale::setDefault(QLocale(QLocale::German));
        for (const double value : {1.5, 1.125, 1250.0}) {
            Length length = inches(value);
            const QString shown = Form().amount("x", "X", length, {}, inches(9999)).value;
            Form form(Inputs{{"x", shown}});
            length = {};
            form.amount("x", "X", length, {}, inches(9999));
            QCOMPARE(length.units(), value);
        }
        QCOMPARE(parseGround("1,5 m")->exactText(), "1,5 m");
    }

    void aFormKeepsItsProposalAndNamesTheBadInput()
    {
        Form form(Inputs{{"count", "many"}});
        int count = 20;
        form.integer("count", "Figures", count, 1, 100);
        QCOMPARE(count, 20);
        QCOMPARE(form.status().error().field, "count");
        VERIFY_REFUSED(form.status(), "Figures: “many”");
    }

    void aFormRefusesAnInputThatItNeverAskedFor()
    {
        Form form(Inputs{{"chrage", "yes"}});
        bool charge = false;
        form.flag("charge", "Charge", charge);
        VERIFY_REFUSED(form.finish(), "no input “chrage”. The inputs are: charge");
    }

    void aChanceNeverRoundsToCertainty()
    {
        QCOMPARE(percentText(0), "0%");
        QCOMPARE(percentText(0.001), "<1%");
        QCOMPARE(percentText(0.999), ">99%");
        QCOMPARE(percentText(1), "100%");
    }

    void namesStayAsTheyAreInTheLog()
    {
        const QString name = "{n} %1 %n <b>";
        QCOMPARE(say({"placed", {{"unit", name}, {"n", 2}}}, commonPhrases()), name + ": 2 counters placed.");
        QCOMPARE(say({"placed", {{"unit", "Orcs"}, {"n", 1}}}, commonPhrases()), "Orcs: 1 counter placed.");
    }

    void aWholeNumberMayBeWrittenAsScientific()
    {
        QCOMPARE(*parseInteger("1.2E+01"), 12);
        VERIFY_REFUSED(parseInteger("1.25E+01"), "not a whole number");
    }
};

SANDTABLE_TEST(TextTest)
#include "tst_text.moc"

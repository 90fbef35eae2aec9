#include "app/language.h"
#include "core/rules/book_of_war/figure.h"
#include "core/storage/library_files.h"
#include "tests/support/seat.h"
#include "tests/support/skirmish.h"
#include "tests/support/test_main.h"

#include <QDialogButtonBox>
#include <QLabel>
#include <QPushButton>
#include <QRegularExpression>
#include <QTranslator>
#include <QXmlStreamReader>

using namespace sandtable;
using namespace sandtable::test;

namespace {

std::set<QString> blanksIn(const QString &text)
{
    static const QRegularExpression blank(R"(%[0-9n]|\{\w+\})");
    std::set<QString> blanks;
    for (const QRegularExpressionMatch &match : blank.globalMatch(text))
        blanks.insert(match.captured());
    return blanks;
}

} // namespace

class LanguagesTest : public QObject
{
    Q_OBJECT

private slots:
    void initTestCase_data()
    {
        QTest::addColumn<QString>("code");
        for (const Choice &language : languageChoices()) {
            if (!language.value.isEmpty() && language.value != u"en")
                QTest::newRow(qPrintable(language.value)) << language.value;
        }
    }

    void cleanup()
    {
        qDeleteAll(qApp->findChildren<QTranslator *>());
        QLocale::setDefault(QLocale(QLocale::English, QLocale::UnitedKingdom));
        installTranslations(*qApp);
    }

    void everyTranslationKeepsItsBlanks()
    {
        QFETCH_GLOBAL(const QString, code);
        QFile file(SANDTABLE_TEST_DATA "/../../translations/sandtable_" + code + ".ts");
        QVERIFY(file.open(QIODevice::ReadOnly));
        QString source;
        bool plural = false;
        int texts = 0;
        for (QXmlStreamReader xml(&file); !xml.atEnd();) {
            if (xml.readNext() != QXmlStreamReader::StartElement)
                continue;
            if (xml.name() == u"message")
                plural = xml.attributes().hasAttribute("numerus");
            if (xml.name() == u"source")
                source = xml.readElementText();
            if (xml.isStartElement()
                && xml.name() == (plural ? QStringView(u"numerusform") : QStringView(u"translation"))) {
                const QString text = xml.readElementText();
                QVERIFY2(!text.isEmpty() && blanksIn(text) == blanksIn(source), qPrintable(source));
                ++texts;
            }
        }
        QVERIFY(texts > 2000);
    }

    void namesStayDistinctAndAreKnownInEveryLanguage()
    {
        QFETCH_GLOBAL(const QString, code);
        const Library &english = library();
        installTranslations(*qApp, code);
        const Library ours = loadLibrary();
        for (std::size_t i = 0; i < ours.creatures.size(); ++i) {
            QCOMPARE(named(ours.creatures, ours.creatures[i].name), &ours.creatures[i]);
            QVERIFY2(ours.creature(english.creatures[i].name) == &ours.creatures[i],
                     qPrintable(english.creatures[i].name));
        }
        for (std::size_t i = 0; i < ours.spells.size(); ++i)
            QCOMPARE(ours.spell(english.spells[i].name), &ours.spells[i]);
        Ledger ledger;
        ledger.creatures = {*english.creature("Orcs")};
        QCOMPARE(libraryFor(ledger, ours).creatures.size(), ours.creatures.size());
        cleanup();
        for (std::size_t i = 0; i < ours.creatures.size(); ++i) {
            QVERIFY2(english.creature(ours.creatures[i].name) == &english.creatures[i],
                     qPrintable(ours.creatures[i].name));
            const auto rulesFor = [](const Creature &creature) {
                const war::Figure figure = war::figureOf(creature);
                return std::tuple(figure.hatesSun, figure.baseQuarters, figure.shots, figure.range,
                                  war::costOf(creature).points);
            };
            QVERIFY2(rulesFor(ours.creatures[i]) == rulesFor(english.creatures[i]),
                     qPrintable(english.creatures[i].name));
        }
        QCOMPARE(english.spell(ours.spells.front().name), &english.spells.front());
        QVERIFY(ours.spells.front().name != english.spells.front().name);
    }

    void aBattleSavedInEnglishPlaysOn()
    {
        QFETCH_GLOBAL(const QString, code);
        Skirmish fight;
        const UnitId wizard = fight.add("Wizard", 1, Skirmish::blue, poseAt(10, 10));
        const std::optional<int> uses = fight[wizard].powers().at(0).uses;
        installTranslations(*qApp, code);
        const Library ours = loadLibrary();
        Form form(Inputs{{"spell", fight[wizard].powers().at(0).spell}, {"x", "10"}, {"y", "5"}});
        const Result<Preparation> cast =
            fight.rules().procedure("cast")->prepare({fight.battle(), ours, {&fight[wizard]}}, form);
        VERIFY_OK(form.finish());
        VERIFY_OK(fight.apply(cast->resolve));
        QCOMPARE(fight[wizard].powers().at(0).uses, uses.value_or(0) - 1);
    }

    void theWindowSpeaksItWithQtsOwnDialogsAndLocalNumbers()
    {
        QFETCH_GLOBAL(const QString, code);
        QLocale::setDefault(QLocale(code));
        installTranslations(*qApp);
        Seat dm({1366, 700});
        Seat::click(dm.find("beginGuide"));
        QCOMPARE(dm.window().size(), QSize(1366, 700));
        dm.game().select({dm.battle().units().begin()->first});
        Seat::key(Qt::Key_Up);
        VERIFY_CONTAINS(dm.log(), "0,1″");
        QVERIFY(!dm.log().contains("moved"));
        QCOMPARE(QDialogButtonBox(QDialogButtonBox::Cancel).buttons().front()->text().remove(u'&'),
                 code == u"de" ? "Abbrechen" : "Annuler");
    }
};

SANDTABLE_TEST(LanguagesTest)
#include "tst_languages.moc"

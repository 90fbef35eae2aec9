#include "core/history/battle_actions.h"
#include "core/history/counter_actions.h"
#include "core/history/fog_actions.h"
#include "core/history/terrain_actions.h"
#include "core/history/unit_actions.h"
#include "core/storage/campaign_file.h"
#include "tests/support/screens.h"
#include "tests/support/seat.h"
#include "tests/support/skirmish.h"
#include "tests/support/test_main.h"

#include <QLabel>
#include <QRandomGenerator>
#include <QSignalSpy>
#include <QTemporaryDir>

using namespace sandtable;
using namespace sandtable::test;

namespace {

constexpr QRectF darkness(27, 9, 9, 8);

/// A DM who changes only what the players cannot see, with the mouse where there is a gesture for it.
class Plotter
{
public:
    Plotter(Seat &dm, quint32 seed)
        : m_dm(dm)
        , m_game(dm.game())
        , m_random(seed)
        , m_start(m_game.history().done())
    {}

    /// `check` is called in the middle of a gesture too.
    void changeASecret(const std::function<void()> &check)
    {
        Units hidden = m_game.battle().onTable();
        std::erase_if(hidden, [](const Unit *unit) { return !unit->hidden; });
        if (hidden.empty() || m_random.bounded(6) == 0)
            addHidden();
        else if (m_random.bounded(3) == 0)
            changeTheRest();
        else
            changeHidden(Unit(*hidden[m_random.bounded(static_cast<quint32>(hidden.size()))]), check);
        Seat::settle();
        check();
    }

private:
    QPointF anywhere(const QRectF &area = {17, 13, 15, 10})
    {
        return area.topLeft() + QPointF(m_random.bounded(area.width()), m_random.bounded(area.height()));
    }

    void addHidden()
    {
        const Unit &model = m_dm.unit(std::array{"Spears", "Goblins", "Orcs"}.at(m_random.bounded(3U)));
        Unit unit = model;
        unit.hidden = true;
        unit.formation = {};
        m_game.run(pasteUnits(
            {unit}, m_random.bounded(2) == 0 ? model.pose.at : positionAt(anywhere({1, 1, 46, 34}))));
    }

    void changeHidden(const Unit &unit, const std::function<void()> &check)
    {
        const auto resolve = [&](const char *procedure, const Inputs &inputs) {
            Form form(inputs);
            m_game.run(m_game.rulebook().procedure(procedure)->prepare(m_game.situation(), form)->resolve);
        };
        m_game.select({unit.id});
        switch (m_random.bounded(8)) {
        case 0:
            resolve("wounds", {{"amount", "7"}});
            break;
        case 1:
            resolve("morale", {});
            break;
        case 2:
            resolve("cast", {{"spell", "Web"}, {"x", "3"}, {"y", "3"}});
            break;
        case 3:
            m_dm.map().setFocus();
            Seat::key(
                std::array{Qt::Key_Delete, Qt::Key_Left, Qt::Key_E, Qt::Key_Y}.at(m_random.bounded(4U)));
            break;
        case 4:
            m_game.select({});
            m_dm.clickItem("Armies", unit.name);
            Seat::key(Qt::Key_0);
            break;
        default:
            drag(unit, check);
        }
    }

    void drag(const Unit &unit, const std::function<void()> &check)
    {
        const QPointF from = unit.pose.at.point();
        const std::vector<const CounterView *> under = m_game.view().countersAt(from);
        if (under.front()->pose.at != unit.pose.at
            || !m_dm.map().visibleArea().adjusted(1, 1, -1, -1).contains(from))
            return;
        const QPointF to = anywhere();
        m_dm.press(from);
        m_dm.moveTo(to + QPointF(0.3, 0.3));
        m_dm.moveTo(to);
        check();
        Seat::key(m_game.selection() == UnitIds{unit.id} ? Qt::Key_Shift : Qt::Key_Escape);
        m_dm.release(to);
    }

    void changeTheRest()
    {
        const QRectF deep = darkness.adjusted(1.5, 1.5, -1.5, -1.5);
        Feature feature =
            makeFeature(std::array{Terrain::Woods, Terrain::Wall, Terrain::Building, Terrain::Mark}.at(
                m_random.bounded(4U)));
        feature.secret = m_random.bounded(2) == 0;
        for (std::size_t i = 0; i < leastPointsOf(feature.kind); ++i)
            feature.points.push_back(positionAt(feature.secret ? anywhere() : anywhere(deep)));
        const auto edit = [&](const char *name, const char *key) {
            m_game.run(editUnit(m_dm.unit(name).id, {{key, QString::number(m_random.bounded(1, 9))}},
                                m_game.rulebook(), library()));
        };
        switch (m_random.bounded(7)) {
        case 0:
            edit("Knights", "notes");
            break;
        case 1:
            edit("Trolls", "ac");
            break;
        case 2:
            edit("Archers", "count");
            break;
        case 3:
            m_game.run(putSide(makeSide(QString::number(m_random.bounded(5)), 3)));
            break;
        case 4:
            if (m_game.history().done() > m_start)
                m_game.undo();
            break;
        default:
            m_game.run(putFeature(feature));
        }
    }

    Seat &m_dm;
    Game &m_game;
    QRandomGenerator m_random;
    std::size_t m_start;
};

} // namespace

class SecretsTest : public QObject
{
    Q_OBJECT

private slots:
    void initTestCase() { plugIn({laptop, beamer}); }

    void init() { m_dm = seatWithPlayers(); }

    void cleanup() { m_dm.reset(); }

    void changesToSecretsAloneLeaveTheirPictureAndLogIdentical_data()
    {
        QTest::addColumn<quint32>("seed");
        QTest::addColumn<Framing::Mode>("mode");
        QTest::newRow("fitting") << 1U << Framing::Mode::Battle;
        QTest::newRow("fitting again") << 2U << Framing::Mode::Battle;
        QTest::newRow("following") << 3U << Framing::Mode::Follow;
    }

    void changesToSecretsAloneLeaveTheirPictureAndLogIdentical()
    {
        QFETCH(quint32, seed);
        QFETCH(Framing::Mode, mode);
        Seat &dm = *m_dm;
        dm.projector().setShowsLog(true);
        dm.projector().setMode(mode);
        dm.game().run(
            paintFog({darkness.topLeft(), darkness.topRight(), darkness.bottomRight(), darkness.bottomLeft()},
                     {}, Fogging::Cover));
        dm.drag(dm.placeOf("Berserkers"), {24, 17.5});
        Seat::key(Qt::Key_Return);
        Seat::key(Qt::Key_0);
        dm.projector().stage().announce({});
        const QImage picture = dm.playersPicture();
        const std::vector<Caption> log = dm.projector().stage().log();
        QCOMPARE(log.size(), 4U);

        Plotter plotter(dm, seed);
        const QSignalSpy repaints(&dm.projector().stage(), &Stage::changed);
        for (int i = 0; i < 120; ++i) {
            plotter.changeASecret(
                [&] { QVERIFY2(dm.playersPicture() == picture, qPrintable(dm.log().right(200))); });
            QVERIFY(dm.projector().stage().log() == log);
            if (QTest::currentTestFailed())
                return;
        }
        QVERIFY(dm.game().history().done() > 60);
        // Not so much as a flicker.
        QCOMPARE(repaints.size(), 0);

        // Made afresh, it is the same too.
        Seat::key(Qt::Key_Z);
        Seat::key(Qt::Key_Z);
        QVERIFY(dm.playersPicture() == picture);
    }

    void aRulerOrPingIsSharedUnlessItPointsAtASecret()
    {
        Seat &dm = *m_dm;
        const QImage plain = dm.playersPicture();
        Seat::key(Qt::Key_M);
        dm.press(dm.placeOf("Longbows"));
        dm.moveTo(dm.placeOf("Wolves"));
        QVERIFY(dm.playersPicture() == plain);
        dm.release(dm.placeOf("Wolves"));
        Seat::key(Qt::Key_I);
        QVERIFY(!dm.projector().stage().isMoving());
        QVERIFY(dm.playersPicture() == plain);

        dm.drag(dm.placeOf("Berserkers"), dm.placeOf("Trolls"));
        QCOMPARE(dm.projector().stage().props().reading, "4″ · 40 yd");
        QVERIFY(dm.playersPicture() != plain);
        Seat::key(Qt::Key_I);
        QVERIFY(dm.projector().stage().isMoving());
    }

    void aTemplateInHandIsSharedWithNoWordOfWhoIsUnderIt()
    {
        Seat &dm = *m_dm;
        const auto aimAtWolves = [&](const QString &caster) {
            Seat::key(Qt::Key_Escape);
            dm.game().select({dm.unit(caster).id});
            dm.clickItem("Templates", "Fireball");
            dm.moveTo({17.5, 15});
            return dm.playersPicture();
        };
        const QImage plain = dm.playersPicture();
        QVERIFY(aimAtWolves("Trolls") == plain);
        const QImage aimed = aimAtWolves("The Party");
        QVERIFY(aimed != plain);
        dm.game().run(removeUnits({dm.unit("Wolves").id}));
        QVERIFY(dm.playersPicture() == aimed);
    }

    void followingDoesNotGoWhereAHiddenCounterTakesTheDm()
    {
        Seat &dm = *m_dm;
        dm.game().run(
            placeCreatures(*library().creature("Ghouls"), 5, dm.unit("Wolves").side, poseAt(46, 2)));
        dm.game().run(toggleHidden(dm.game().selection()));
        Seat::key(Qt::Key_0);
        dm.projector().setMode(Framing::Mode::Follow);
        const QRectF before = dm.projector().outline();
        QVERIFY(!before.contains(QPointF(46, 2)));
        dm.game().select({});
        dm.clickItem("Armies", "Ghouls");
        dm.wheel({46, 2}, 1);
        QVERIFY(dm.map().visibleArea().contains(QPointF(46, 2)));
        QCOMPARE(dm.projector().outline(), before);
        VERIFY_CONTAINS(dm.find<QLabel>("projectorStatus")->text(), "Not following");
    }

    void theFirstFrameOfAnOpenedBattleHasItsFog()
    {
        Seat &dm = *m_dm;
        Campaign dark = dm.game().campaign();
        VERIFY_OK(dark.history().apply(paintAllFog(Fogging::Cover)));
        VERIFY_OK(dark.history().apply(removeSide(dm.unit("Guard").side)));
        dm.playersPicture();
        dm.game().open(dark);
        const QImage first = dm.projector().window().grab().toImage();
        // All but the corners that have the heading and the scale bar.
        for (int y = 0; y < first.height(); ++y) {
            for (int x = y > 60 && y < first.height() - 60 ? 0 : first.width() / 2; x < first.width(); ++x)
                QCOMPARE(first.pixel(x, y), qRgb(0, 0, 0));
        }
    }

private:
    std::unique_ptr<Seat> m_dm;
};

SANDTABLE_TEST(SecretsTest)
#include "tst_secrets.moc"

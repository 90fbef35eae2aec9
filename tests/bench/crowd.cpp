#include "tests/bench/crowd.h"

#include "core/history/map_actions.h"
#include "core/storage/library_files.h"
#include "tests/support/skirmish.h"

#include <QBuffer>
#include <QPainter>
#include <QRandomGenerator>
#include <QtMath>

namespace sandtable::bench {

Campaign crowdOf(int counters)
{
    constexpr double pitch = 1.6;
    const int columns = qCeil(std::sqrt(counters * 16 / 9.0));
    const int rows = (counters + columns - 1) / columns;
    const Setup setup{.name = "Crowd",
                      .width = inches((columns + 1) * pitch),
                      .depth = inches((rows + 1) * pitch),
                      .grid = true};
    return *newCampaign(setup, [&](Edit &edit) {
        const std::array sides = {edit.put(makeSide("Blue", 0)), edit.put(makeSide("Red", 1))};
        const std::vector<Creature> &creatures = test::library().creatures;
        QRandomGenerator random(1);
        for (int i = 0; i < counters; ++i) {
            const int row = i / columns;
            const Creature &creature = creatures.at(random.bounded(static_cast<quint32>(creatures.size())));
            const QPointF place = QPointF((i % columns) + 1, row + 1) * pitch
                + QPointF(random.bounded(0.15), random.bounded(0.15));
            Unit unit{.side = sides.at(row < rows / 2 ? 1 : 0),
                      .name = creature.name,
                      .creature = creature,
                      .count = 1 + random.bounded(std::max(1, static_cast<int>(men(60) / creature.size))),
                      .pose = {positionAt(place), degrees(i % 2 == 0 ? 0 : random.bounded(360))}};
            unit.damage = unit.total().scaled(i % 3 == 0 ? random.bounded(0.8) : 0);
            edit.put(std::move(unit));
        }
        Progress progress = edit.battle().progress();
        progress.round = 1;
        progress.phase = "move";
        edit.put(progress);
        edit.allowCrowding();
        return Status();
    });
}

Campaign hostOf(int units, const QString &rulebook)
{
    const Campaign example = loadExample(rulebook);
    const Battle &model = example.history().battle();
    Setup setup = model.setup();
    const double pitch = setup.snapToGrid ? setup.cells().pitch.units() : 6;
    const int columns = qCeil(std::sqrt(units * 16 / 9.0));
    const int rows = (units + columns - 1) / columns;
    setup.width = inches((columns + 1) * pitch);
    setup.depth = inches((rows + 1) * pitch);
    Campaign host = *newCampaign(setup, [&](Edit &edit) {
        const std::array sides = {edit.put(makeSide("Blue", 0)), edit.put(makeSide("Red", 1))};
        const Units kinds = model.onTable();
        for (int i = 0; i < units; ++i) {
            const auto [row, column] = std::div(i, columns);
            const Unit &kind = *kinds.at(static_cast<std::size_t>(i) % kinds.size());
            const QPointF place = setup.snapToGrid ? setup.cells().centreOf({column, row})
                                                   : QPointF(column + 1, row + 1) * pitch;
            edit.put(Unit{.side = sides.at(row < rows / 2 ? 1 : 0),
                          .name = kind.name,
                          .creature = kind.creature,
                          .count = kind.count,
                          .pose = {positionAt(place), degrees(row < rows / 2 ? 180 : 0)}});
        }
        edit.allowCrowding();
        return Status();
    });
    Form form;
    const Procedure &begin = *host.history().rulebook().procedure(Procedure::Role::NextRound);
    std::ignore =
        host.history().apply(begin.prepare({host.history().battle(), test::library()}, form)->resolve);
    return host;
}

QImage grainyMap(QSize size)
{
    QRandomGenerator random(1);
    QImage grain(509, 503, QImage::Format_RGB32);
    for (int y = 0; y < grain.height(); ++y) {
        for (int x = 0; x < grain.width(); ++x)
            grain.setPixel(x, y,
                           qRgb(90 + random.bounded(40), 130 + random.bounded(40), 70 + random.bounded(30)));
    }
    QImage map(size, QImage::Format_RGB32);
    QPainter(&map).fillRect(map.rect(), grain);
    return map;
}

Action layPicture(const QImage &picture)
{
    QBuffer bytes;
    picture.save(&bytes, "jpg");
    return [plan = MapPlan{makePicture(bytes.data(), "jpg"), picture.width(), picture.size()}](Edit &edit) {
        Form form(Inputs{{"map_width", QString::number(edit.battle().setup().width.units())}});
        const Length depth = edit.battle().setup().depth;
        const Status status = layMap(form, plan, edit.battle())(edit);
        Setup setup = edit.battle().setup();
        setup.depth = depth;
        edit.put(std::move(setup));
        return status;
    };
}

} // namespace sandtable::bench

#include "core/rules/aiming.h"

#include "core/base/limits.h"
#include "core/base/tr.h"

#include <QRegularExpression>

namespace sandtable {

namespace {

/// Four decimals can never be taken for thousands, in any locale.
QString exactly(double value)
{
    return QString::number(value, 'f', 4);
}

Result<Path> parsePath(const QString &text)
{
    static const QRegularExpression separators(R"([\s,;]+)");
    const QStringList numbers = text.split(separators, Qt::SkipEmptyParts);
    bool ok = numbers.size() % 2 == 0 && numbers.size() / 2 <= limits::pathPoints;
    const auto coordinate = [&](qsizetype index) {
        bool isNumber = false;
        const double value = numbers[index].toDouble(&isNumber);
        ok = ok && isNumber && std::abs(value) <= limits::tableSide.units();
        return ok ? value : 0;
    };
    Path path;
    for (qsizetype i = 0; ok && i < numbers.size(); i += 2)
        path.push_back(positionAt({coordinate(i), coordinate(i + 1)}));
    if (!ok)
        return Error{
            Tr::tr("Write up to %1 corners in table inches, like 10,4 12.5,6.").arg(limits::pathPoints)};
    return path;
}

void startAtCaster(Area &area, const Unit &caster, const Scale &scale)
{
    const QPointF ahead = heading(area.direction);
    const QPointF local = heading(area.direction - caster.pose.facing);
    const QPointF edge =
        caster.pose.at.point() + ahead * (0.5 / std::max(std::abs(local.x()), std::abs(local.y())));
    if (area.spell.isRound()) {
        area.origin = caster.pose.at;
    } else if (area.spell.isBeam()) {
        area.origin = positionAt(edge);
    } else {
        // A rectangle lies across its direction, and this one should run away from the caster.
        area.origin = positionAt(edge + ahead * (scale.areaOnTable(area.spell.size).units() / 2));
        area.direction = normalised(area.direction + degrees(90));
    }
}

} // namespace

QString struckKey(UnitId id)
{
    return "struck" + referenceTo(id);
}

Inputs withAim(Inputs inputs, const Aim &aim)
{
    std::erase_if(inputs, [](const auto &input) {
        return input.first == u"direction" || input.first == u"path" || input.first.startsWith(u"struck");
    });
    inputs["x"] = exactly(aim.at.x.units());
    inputs["y"] = exactly(aim.at.y.units());
    if (aim.direction)
        inputs["direction"] = exactly(normalised(*aim.direction).units());
    for (const Position corner : aim.path)
        inputs["path"] += exactly(corner.x.units()) + u',' + exactly(corner.y.units()) + u' ';
    return inputs;
}

void aimArea(Form &form, Area &area, const Battle &battle)
{
    const Unit *caster = area.id ? nullptr : battle.unit(area.caster);
    if (!area.id)
        area.origin = positionAt(caster ? caster->pose.at.point() + heading(caster->pose.facing) * 4
                                        : battle.setup().table().center());
    form.amount("x", Tr::tr("Across (″)"), area.origin.x, -limits::tableSide, limits::tableSide).kind =
        Field::Kind::Hidden;
    form.amount("y", Tr::tr("Down (″)"), area.origin.y, -limits::tableSide, limits::tableSide).kind =
        Field::Kind::Hidden;
    if (caster)
        area.direction = bearing(caster->pose.at.point(), area.origin.point());
    form.amount("direction", Tr::tr("Direction (°)"), area.direction, degrees(-360), degrees(360)).kind =
        Field::Kind::Hidden;
    if (area.spell.shape == Shape::Wall)
        form.parsed("path", Tr::tr("Corners"), area.path, {}, parsePath).kind = Field::Kind::Hidden;

    if (area.path.size() >= 2)
        area.origin = area.path.front();
    else if (caster && area.spell.range == Listed())
        startAtCaster(area, *caster, battle.scale());
}

std::optional<Sketch::Arrow> rangeArrow(const Area &area, const Battle &battle)
{
    const Unit *caster = battle.unit(area.caster);
    if (!caster || !caster->isOnTable() || area.spell.range == Listed() || area.spell.shape == Shape::Aura)
        return std::nullopt;
    const Scale &scale = battle.scale();
    const Length distance = distanceBetween(caster->pose.at, area.origin);
    const Length range = scale.rangeOnTable(area.spell.range);
    const QString label = distance > range
        ? Tr::tr("%1 · beyond its range of %2").arg(scale.measureText(distance), inchesText(range))
        : Tr::tr("%1 · in range").arg(scale.measureText(distance));
    return Sketch::Arrow{caster->pose.at, area.origin, label, distance > range};
}

Action removeArea(AreaId id)
{
    return [id](Edit &edit) {
        if (const Area *area = edit.battle().area(id))
            edit.log({"area-ended", {{"spell", area->spell.name}}});
        edit.remove(id);
        return Status();
    };
}

} // namespace sandtable

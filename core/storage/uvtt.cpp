#include "core/storage/uvtt.h"

#include "core/base/limits.h"
#include "core/base/tr.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

namespace sandtable {

namespace {

constexpr double farthest = 1e6;

class PlanReader
{
public:
    Result<MapPlan> read(const QJsonObject &root);

private:
    QPointF pointOf(const QJsonValue &value, const QString &where);
    Curve lineOf(const QJsonValue &value, const QString &where);
    void add(Terrain kind, QPointF from, QPointF to, bool open = false);

    MapPlan m_plan = {.inSquares = true};
    QPointF m_origin;
    Status m_status;
};

QPointF PlanReader::pointOf(const QJsonValue &value, const QString &where)
{
    const QPointF point(value["x"].toDouble(farthest), value["y"].toDouble(farthest));
    if (point.manhattanLength() < farthest)
        return point;
    if (m_status)
        m_status = Error{Tr::tr("A point in “%1” does not have numbers for x and y.").arg(where)};
    return {};
}

Curve PlanReader::lineOf(const QJsonValue &value, const QString &where)
{
    if (!value.isArray() && m_status)
        m_status = Error{Tr::tr("A line in “%1” is not a list of points.").arg(where)};
    Curve line;
    for (const QJsonValue point : value.toArray())
        line.push_back(pointOf(point, where) - m_origin);
    return line;
}

/// A wall that goes on from the last one is joined to it.
void PlanReader::add(Terrain kind, QPointF from, QPointF to, bool open)
{
    constexpr double slack = 1e-3;
    const Position start = positionAt(from);
    const Position end = positionAt(to);
    if (start == end
        || !QRectF(from, to)
                .normalized()
                .adjusted(-slack, -slack, slack, slack)
                .intersects({QPointF(), m_plan.size}))
        return;

    std::vector<Feature> &terrain = m_plan.terrain;
    if (kind == Terrain::Wall && !terrain.empty() && terrain.back().points.back() == start
        && std::ssize(terrain.back().points) < limits::pathPoints) {
        terrain.back().points.push_back(end);
        return;
    }
    Feature &feature = terrain.emplace_back(makeFeature(kind));
    feature.points = {start, end};
    feature.width = inches(0.1);
    feature.open = open;
    feature.tall = true;
    // The picture has its own walls, and a door in the file may be a secret one in the picture.
    feature.secret = !m_plan.picture.bytes.isEmpty();
}

Result<MapPlan> PlanReader::read(const QJsonObject &root)
{
    const QJsonValue resolution = root["resolution"];
    if (!resolution["map_size"].isObject())
        return Error{
            Tr::tr("It is JSON, but not a Universal VTT map: it has no “resolution” with a “map_size”.")};
    const QPointF size = pointOf(resolution["map_size"], "map_size");
    m_plan.size = {size.x(), size.y()};
    if (m_status && std::min(size.x(), size.y()) < 0.01)
        return Error{Tr::tr("Its “map_size” is empty.")};
    if (!resolution["map_origin"].isUndefined())
        m_origin = pointOf(resolution["map_origin"], "map_origin");

    // Some programs write a data URL, or break the text into lines.
    const QByteArray text = root["image"].toString().toLatin1();
    m_plan.picture.bytes = QByteArray::fromBase64(text.mid(text.left(100).indexOf(',') + 1));

    for (const QString key : {"line_of_sight", "objects_line_of_sight"}) {
        for (const QJsonValue wall : root[key].toArray()) {
            const Curve line = lineOf(wall, key);
            for (std::size_t i = 1; i < line.size(); ++i)
                add(Terrain::Wall, line[i - 1], line[i]);
        }
    }
    for (const QJsonValue portal : root["portals"].toArray()) {
        if (const Curve line = lineOf(portal["bounds"], "portals"); line.size() >= 2)
            add(Terrain::Gate, line.front(), line.back(), !portal["closed"].toBool(true));
    }
    if (!m_status)
        return m_status.error();
    if (std::ssize(m_plan.terrain) > limits::features)
        return Error{Tr::tr("A battle holds at most %1 pieces of terrain.").arg(limits::features)};
    if (m_plan.terrain.empty() && m_plan.picture.bytes.isEmpty())
        return Error{Tr::tr("It has neither a picture nor any wall.")};
    return m_plan;
}

} // namespace

bool isUniversalVtt(const QByteArray &bytes)
{
    return QString::fromUtf8(bytes.left(200)).trimmed().startsWith(u'{');
}

Result<MapPlan> parseUniversalVtt(const QByteArray &bytes)
{
    QJsonParseError error{};
    const QJsonDocument document = QJsonDocument::fromJson(bytes, &error);
    if (document.isNull())
        return Error{
            Tr::tr("It is damaged: %1, at byte %2.").arg(error.errorString(), QString::number(error.offset))};
    return PlanReader().read(document.object());
}

} // namespace sandtable

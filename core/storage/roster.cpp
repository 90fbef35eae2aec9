#include "core/storage/roster.h"

#include "core/base/limits.h"
#include "core/base/tr.h"
#include "core/model/invariants.h"
#include "core/storage/deployment.h"
#include "core/storage/files.h"
#include "core/storage/sheet.h"

#include <QDir>
#include <QRegularExpression>

namespace sandtable {

namespace {

/// The column that a heading stands for, or nothing.
QString columnFor(const QString &heading)
{
    static const QRegularExpression punctuation("[^a-z0-9]");
    static const QStringList columns = {
        "name", "count",  "side",   "hd",     "ac", "thac0", "move",   "attacks", "damage", "damage_large",
        "size", "emblem", "colour", "copies", "x",  "y",     "facing", "hidden",  "height", "notes"};
    static const std::map<QString, QString> synonyms = {{"unit", "name"},
                                                        {"figures", "count"},
                                                        {"number", "count"},
                                                        {"army", "side"},
                                                        {"hitdice", "hd"},
                                                        {"armourclass", "ac"},
                                                        {"armorclass", "ac"},
                                                        {"thaco", "thac0"},
                                                        {"mv", "move"},
                                                        {"dmg", "damage"},
                                                        {"damagelarge", "damage_large"},
                                                        {"color", "colour"},
                                                        {"note", "notes"}};
    const QString word = heading.toLower().remove(punctuation);
    const auto synonym = synonyms.find(word);
    if (synonym != synonyms.end())
        return synonym->second;
    return columns.contains(word) ? word : QString();
}

bool isHeader(const QStringList &cells)
{
    return std::ranges::count(cells, "name", columnFor) > 0
        && std::ranges::count(cells, "count", columnFor) > 0;
}

class RosterReader
{
public:
    RosterReader(Edit &edit, const Library &library, QStringList &notices)
        : m_edit(edit)
        , m_library(library)
        , m_notices(notices)
    {}

    Status read(const Sheet &sheet);

private:
    Status readHeader(const Sheet::Row &header);
    Status readRow(Inputs cells);
    Creature creatureFor(const Inputs &cells);
    SideId sideFor(const QString &name);

    Edit &m_edit;
    const Library &m_library;
    QStringList &m_notices;
    QStringList m_columns;
    std::vector<Recruit> m_recruits;
};

Status RosterReader::readHeader(const Sheet::Row &header)
{
    if (header.cells.isEmpty())
        return Error{Tr::tr("No row has the headings “name” and “count”.")};
    for (const QString &heading : header.cells) {
        const QString column = columnFor(heading);
        if (!column.isEmpty() && m_columns.contains(column))
            return Error{
                Tr::tr("Row %1 has two columns for “%2”.").arg(QString::number(header.number), column)};
        if (column.isEmpty() && !heading.isEmpty())
            m_notices
                << Tr::tr("The column “%1” is not one that a roster has, and was left out.").arg(heading);
        m_columns << column;
    }
    return {};
}

Creature RosterReader::creatureFor(const Inputs &cells)
{
    const QString &name = cells.at("name");
    const Creature *known = m_library.creature(name);
    Creature creature = known ? *known : ordinaryMan();
    if (!known && cells.contains("hd"))
        creature.calling = Calling::Monster;
    else if (!known)
        m_notices << Tr::tr(
                         "“%1” is not in the bestiary and has no hit dice, so it is taken for ordinary men.")
                         .arg(name);
    // The bestiary's own THAC0 is for its own hit dice.
    if (const auto hd = cells.find("hd");
        hd != cells.end() && hd->second != creature.hitDice.text() && creature.thac0) {
        creature.thac0.reset();
        m_notices << Tr::tr("“%1” has other hit dice than in the bestiary, so its THAC0 follows from them.")
                         .arg(name);
    }
    // A THAC0 in the roster is the whole figure, so the bestiary's bonus must not be counted again.
    if (cells.contains("thac0"))
        creature.edge = {};
    return creature;
}

SideId RosterReader::sideFor(const QString &name)
{
    const Records<Side> &sides = m_edit.battle().sides();
    const QString wanted = name.isEmpty() ? Tr::tr("Blue") : name;
    for (const auto &[id, side] : sides) {
        if (side->name.compare(wanted, Qt::CaseInsensitive) == 0 || !m_columns.contains("side"))
            return id;
    }
    return m_edit.put(makeSide(wanted, sides.size()));
}

Status RosterReader::readRow(Inputs cells)
{
    for (const QString needed : {"name", "count"}) {
        if (!cells.contains(needed))
            return Error{Tr::tr("The cell is empty."), needed};
    }
    if (cells.contains("x") != cells.contains("y"))
        return Error{Tr::tr("Give both x and y, or neither."), cells.contains("x") ? "y" : "x"};
    if (m_columns.contains("side") && !cells.contains("side"))
        m_notices
            << Tr::tr("“%1” has no side, and was put on one called %2.").arg(cells["name"], Tr::tr("Blue"));
    const SideId side = sideFor(cells["side"].simplified());
    if (std::ssize(m_edit.battle().sides()) > limits::sides)
        return Error{Tr::tr("A battle has from 1 to %1 sides.").arg(limits::sides), "side"};
    cells.erase("side");

    Recruit recruit{
        {.side = side, .creature = creatureFor(cells)}, cells.contains("x"), cells.contains("facing")};
    Form form(std::move(cells));
    int copies = 1;
    form.integer("copies", Tr::tr("Copies"), copies, 1, limits::counters);
    form.amount("x", Tr::tr("Across (″)"), recruit.unit.pose.at.x, {}, limits::tableSide);
    form.amount("y", Tr::tr("Down (″)"), recruit.unit.pose.at.y, {}, limits::tableSide);
    (*findRulebook(m_edit.battle().setup().rulebook))
        ->editUnit(form, recruit.unit, {m_edit.battle(), m_library});
    if (const Status status = form.finish(); !status)
        return status;
    if (std::ssize(m_recruits) + copies > limits::counters)
        return tooManyCounters();
    for (int copy = 0; copy < copies; ++copy) {
        m_recruits.push_back(recruit);
        // Copies of a placed counter stand in line to its right.
        recruit.unit.pose.at.x += inches(recruit.placed ? 1 : 0);
    }
    return {};
}

Status RosterReader::read(const Sheet &sheet)
{
    if (const Status status = readHeader(sheet.header); !status)
        return status;
    for (const Sheet::Row &row : sheet.rows) {
        if (row.cells.size() > m_columns.size())
            return Error{Tr::tr("Row %1 has more cells than there are headings. Put quotation marks round a "
                                "cell that holds the separator.")
                             .arg(row.number)};
        Inputs cells;
        for (qsizetype i = 0; i < row.cells.size(); ++i) {
            if (!m_columns[i].isEmpty() && !row.cells[i].isEmpty())
                cells[m_columns[i]] = row.cells[i];
        }
        if (isHeader(row.cells))
            continue;
        if (QStringList{"total", "totals", "sum"}.contains(row.cells.front(), Qt::CaseInsensitive)) {
            m_notices << Tr::tr("Row %1 is a total, and was left out.").arg(row.number);
        } else if (const Status status = readRow(std::move(cells)); !status) {
            const qsizetype column =
                status.error().field.isEmpty() ? -1 : m_columns.indexOf(status.error().field);
            const QString place = column < 0
                ? Tr::tr("Row %1").arg(row.number)
                : Tr::tr("Row %1, column “%2”").arg(QString::number(row.number), sheet.header.cells[column]);
            return Error{Tr::tr("%1. %2").arg(place, status.error().message)};
        }
    }
    if (m_recruits.empty())
        return Error{Tr::tr("There are no rows below the headings.")};
    deploy(m_edit, std::move(m_recruits));
    m_notices.removeDuplicates();
    return {};
}

} // namespace

Status importRoster(Edit &edit, const QString &path, const Library &library, QStringList &notices)
{
    const Result<QByteArray> bytes = readFile(path, limits::rosterBytes);
    if (!bytes)
        return bytes.error();
    const Result<Sheet> sheet = parseSheet(*bytes, isHeader);
    const Status status = sheet ? RosterReader(edit, library, notices).read(*sheet) : sheet.error();
    return status ? status
                  : Error{Tr::tr("%1: %2").arg(QDir::toNativeSeparators(path), status.error().message)};
}

} // namespace sandtable

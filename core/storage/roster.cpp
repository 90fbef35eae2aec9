#include "core/storage/roster.h"

#include "core/base/limits.h"
#include "core/base/tr.h"
#include "core/model/invariants.h"
#include "core/rules/rulebook.h"
#include "core/storage/campaign_json.h"
#include "core/storage/cells.h"
#include "core/storage/emblem_guess.h"

#include <QRegularExpression>

#include <set>

namespace sandtable {

namespace {

class RowReader
{
public:
    RowReader(const Sheet &sheet, const QStringList &columns, SheetKind kind, const Battle &battle,
              const Library &library)
        : m_sheet(sheet)
        , m_columns(columns)
        , m_kind(kind)
        , m_battle(battle)
        , m_library(library)
        , m_withoutCreatures(library)
    {
        m_withoutCreatures.creatures.clear();
        std::ranges::transform(columns, std::back_inserter(m_fields), fieldOf);
    }

    Reading read(const Ticker &ticker) &&;

private:
    void checkHeader();
    void takeRow(std::size_t index);
    Result<Inputs> cellsOf(const Sheet::Row &row) const;
    Result<Reading::Entry> entryFor(Inputs cells);
    Result<Unit> unitFor(Inputs &cells);
    Creature creatureFor(const Inputs &cells);
    Status applyRules(Form &form, Unit &unit);
    void countFigures(Unit &unit);

    const Sheet &m_sheet;
    const QStringList &m_columns;
    QStringList m_fields;
    SheetKind m_kind;
    const Battle &m_battle;
    const Library &m_library;
    Library m_withoutCreatures; ///< Or the form of every row would list them all as leaders.
    Reading m_reading;
    std::set<QString> m_names;
    std::map<QString, std::set<QString>> m_unmodelled; ///< By the name of the rulebook.
    int m_counters = 0;
};

void RowReader::checkHeader()
{
    const auto fault = [this](qsizetype column, const QString &message) {
        m_reading.faults.push_back({{}, column, message});
    };
    if (m_kind == SheetKind::Roster && (!m_fields.contains("name") || !m_fields.contains("count")))
        fault(-1, Tr::tr("No row has the headings “name” and “count”."));
    else if (!m_fields.contains("name"))
        fault(-1, Tr::tr("No row has the heading “name” beside another such as “HD”."));
    else if (m_sheet.rows.empty())
        fault(-1, Tr::tr("There are no rows below the headings."));
    QStringList unused;
    for (qsizetype i = 0; i < m_fields.size(); ++i) {
        if (m_fields[i].isEmpty() && !m_sheet.header.cells.value(i).isEmpty())
            unused << Tr::tr("“%1”").arg(m_sheet.header.cells[i]);
        if (!m_fields[i].isEmpty() && m_fields.indexOf(m_fields[i]) < i)
            fault(i,
                  Tr::tr("Row %1 has two columns for “%2”.")
                      .arg(QString::number(m_sheet.header.number), m_fields[i]));
    }
    if (!unused.isEmpty())
        m_reading.notices << Tr::tr("These columns are left out: %1.").arg(unused.join(", "));
    if (m_sheet.isWindows1252)
        m_reading.notices << Tr::tr(
            "It is not Unicode, and is read as Windows-1252. Check any accented letters.");
}

Creature RowReader::creatureFor(const Inputs &cells)
{
    const QString name = cells.at("name").simplified();
    const bool hasDice = cells.contains("hd") || cells.contains("health");
    const Creature *known = m_library.creature(name);
    if (!known && !hasDice) {
        known = m_library.creature(name.section(u' ', -1));
        m_reading.notices
            << (known
                    ? Tr::tr("“%1” is not in the bestiary and has no hit dice, so it is taken for “%2”.")
                          .arg(name, known->name)
                    : Tr::tr(
                          "“%1” is not in the bestiary and has no hit dice, so it is taken for ordinary men.")
                          .arg(name));
    }
    Creature creature = known ? *known : ordinaryMan();
    if (const QString emblem = known ? QString() : guessEmblem(name, m_library); !emblem.isEmpty())
        creature.emblem = emblem;
    // A list for another game says all that there is to say, so a namesake lends only its build.
    if (known && hasDice && (m_fields.contains("health") || m_fields.contains("ehd"))) {
        creature = ordinaryMan();
        std::tie(creature.emblem, creature.size, creature.large) =
            std::tie(known->emblem, known->size, known->large);
        creature.calling = Calling::Monster;
    }
    if (!known && hasDice)
        creature.calling = Calling::Monster;
    // The bestiary's own THAC0 is for its own hit dice.
    if (const auto hd = cells.find("hd");
        hd != cells.end() && hd->second != creature.hitDice.text() && creature.thac0) {
        creature.thac0.reset();
        m_reading.notices
            << Tr::tr("“%1” has other hit dice than in the bestiary, so its THAC0 follows from them.")
                   .arg(name);
    }
    // A THAC0 in the roster is the whole figure, so the bestiary's bonus must not be counted again.
    if (cells.contains("thac0"))
        creature.edge = {};
    return creature;
}

Result<Unit> RowReader::unitFor(Inputs &cells)
{
    const auto details = cells.extract("details");
    if (!details)
        return Unit{.creature = creatureFor(cells)};
    const std::vector<Unit> units = unitsFromJson(details.mapped().toUtf8());
    if (units.size() != 1)
        return Error{Tr::tr("It is not as Sandtable exported it. Empty the cell."), "details"};
    const Status whole = checkLoneUnit(units.front());
    return whole ? Result(offTheTable(units.front())) : Error{whole.error().message, "details"};
}

Result<Inputs> RowReader::cellsOf(const Sheet::Row &row) const
{
    Inputs cells;
    for (qsizetype i = 0; i < row.cells.size(); ++i) {
        if (m_columns[i].isEmpty() || row.cells[i].isEmpty())
            continue;
        const Result<QString> cell = plainCell(m_columns[i], row.cells[i]);
        if (!cell)
            return Error{cell.error().message, m_fields[i]};
        if (!cell->isEmpty())
            cells[m_fields[i]] = *cell;
    }
    if (m_columns.contains("name:lone"))
        cells["lone"] = "yes";
    if (cells.contains("abilities") && !m_fields.contains("notes")) {
        cells["notes"] = cells["abilities"];
    }
    // One that never attacks is one whose attack does nothing.
    if (const auto attacks = cells.find("attacks"); attacks != cells.end() && attacks->second == u"0") {
        cells.erase(attacks);
        cells["damage"] = "0";
    }
    return cells;
}

/// A unit may go on to fight under any rulebook, so each takes the cells that the ones before it have left.
Status RowReader::applyRules(Form &form, Unit &unit)
{
    const Situation situation{m_battle, m_withoutCreatures};
    allRulebooks().front()->editUnit(form, unit, situation);
    for (const Rulebook *rulebook : allRulebooks().subspan(1)) {
        const bool needed = form.status() && !form.finish();
        if (needed)
            rulebook->editStatistics(form, unit, situation);
        const bool meant = rulebook == &rulesOf(m_battle) || (needed && m_fields.contains("health"));
        for (const QString &ability : meant ? rulebook->unmodelled(unit.creature) : QStringList())
            m_unmodelled[rulebook->name()].insert(ability);
    }
    return form.finish();
}

/// Where a figure stands for several heads, the heading says which of them the count is of.
void RowReader::countFigures(Unit &unit)
{
    const int heads = rulesOf(m_battle).headsToAFigure(unit.creature, m_battle.scale());
    if (heads == 1)
        return;
    const QString heading = m_sheet.header.cells.value(m_fields.indexOf("count"));
    if (heading.startsWith("figur", Qt::CaseInsensitive)) {
        unit.count =
            static_cast<int>(std::min<std::int64_t>(std::int64_t{unit.count} * heads, limits::figures));
        m_reading.notices << Tr::tr("Each of the figures stands for %1 heads.").arg(heads);
    } else {
        m_reading.notices
            << Tr::tr("The count is of heads, with %1 to a figure. Head it “Figures” if it is of figures.")
                   .arg(heads);
    }
}

Result<Reading::Entry> RowReader::entryFor(Inputs cells)
{
    if (m_kind == SheetKind::Bestiary)
        cells["count"] = "1";
    for (const QString needed : {"name", "count"}) {
        if (!cells.contains(needed))
            return Error{Tr::tr("The cell is empty."), needed};
    }
    if (cells.contains("x") != cells.contains("y"))
        return Error{Tr::tr("Give both x and y, or neither."), cells.contains("x") ? "y" : "x"};
    const Result<Unit> unit = unitFor(cells);
    if (!unit)
        return unit.error();
    Reading::Entry entry{.recruit = {*unit, cells.contains("x"), cells.contains("facing")}};
    if (const auto side = cells.extract("side")) {
        entry.side = side.mapped().simplified();
    } else if (m_fields.contains("side")) {
        entry.side = Tr::tr("Blue");
        m_reading.notices
            << Tr::tr("“%1” has no side, and was put on one called %2.").arg(cells["name"], Tr::tr("Blue"));
    }
    Form form(std::move(cells));
    form.integer("copies", Tr::tr("Copies"), entry.copies, 1, limits::counters);
    form.amount("x", Tr::tr("Across (″)"), entry.recruit.unit.pose.at.x, {}, limits::tableSide);
    form.amount("y", Tr::tr("Down (″)"), entry.recruit.unit.pose.at.y, {}, limits::tableSide);
    if (const Status status = applyRules(form, entry.recruit.unit); !status)
        return status.error();
    if (m_kind == SheetKind::Roster && !m_fields.contains("details"))
        countFigures(entry.recruit.unit);
    if (m_kind == SheetKind::Bestiary && !m_names.insert(entry.recruit.unit.name.toCaseFolded()).second)
        return Error{Tr::tr("An earlier row has the same name."), "name"};
    m_counters += entry.copies;
    return m_counters > limits::counters ? Result<Reading::Entry>(tooManyCounters()) : entry;
}

void RowReader::takeRow(std::size_t index)
{
    const Sheet::Row &row = m_sheet.rows[index];
    if (row.cells.size() > m_columns.size()) {
        m_reading.faults.push_back({index, -1,
                                    Tr::tr("Row %1 has more cells than there are headings. Put quotation "
                                           "marks round a cell that holds the separator.")
                                        .arg(row.number)});
        return;
    }
    if (row.cells.join(u' ').compare(m_sheet.header.cells.join(u' '), Qt::CaseInsensitive) == 0
        && isHeader(row.cells, m_kind))
        return;
    static const QRegularExpression total("^(grand |sub-?|sous-)?(totals?|sum|summe|gesamt|somme) ?:?$",
                                          QRegularExpression::CaseInsensitiveOption);
    if (total.match(row.cells.value(0)).hasMatch()
        || total.match(row.cells.value(m_fields.indexOf("name"))).hasMatch()) {
        m_reading.notices << Tr::tr("Row %1 is a total, and was left out.").arg(row.number);
        return;
    }
    Result<Inputs> cells = cellsOf(row);
    Result<Reading::Entry> entry = cells ? entryFor(std::move(*cells)) : cells.error();
    if (entry) {
        entry->row = index;
        m_reading.entries.push_back(std::move(*entry));
        return;
    }
    const qsizetype column = entry.error().field.isEmpty() ? -1 : m_fields.indexOf(entry.error().field);
    const QString heading = m_sheet.header.cells.value(column, QString::number(column + 1));
    const QString place = column < 0
        ? Tr::tr("Row %1").arg(row.number)
        : Tr::tr("Row %1, column “%2”").arg(QString::number(row.number), heading);
    m_reading.faults.push_back({index, column, Tr::tr("%1. %2").arg(place, entry.error().message)});
}

Reading RowReader::read(const Ticker &ticker) &&
{
    checkHeader();
    const std::size_t rows = m_reading.faults.empty() ? m_sheet.rows.size() : 0;
    if (rows > limits::counters)
        return {{}, {{{}, -1, tooManyCounters().message}}, {}};
    for (std::size_t i = 0;
         i < rows && m_counters <= limits::counters && ticker(static_cast<int>(100 * i / rows)); ++i)
        takeRow(i);
    if (m_reading.entries.empty() && m_reading.faults.empty())
        m_reading.faults.push_back({{}, -1, Tr::tr("There are no rows below the headings.")});
    for (const auto &[rulebook, abilities] : m_unmodelled)
        m_reading.notices << Tr::tr("%1 does not model these abilities, which are kept for you to apply: %2.")
                                 .arg(rulebook, QStringList(abilities.begin(), abilities.end()).join(", "));
    m_reading.notices.removeDuplicates();
    return std::move(m_reading);
}

} // namespace

Reading readRows(const Sheet &sheet, const QStringList &columns, SheetKind kind, const Battle &battle,
                 const Library &library, const Ticker &ticker)
{
    return RowReader(sheet, columns, kind, battle, library).read(ticker);
}

} // namespace sandtable

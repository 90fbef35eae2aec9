#include "core/storage/importing.h"

#include "core/base/limits.h"
#include "core/base/tr.h"
#include "core/model/invariants.h"
#include "core/storage/files.h"

#include <QDir>

#include <set>

namespace sandtable {

namespace {

SideId sideCalled(Edit &edit, const std::optional<QString> &name)
{
    const Records<Side> &sides = edit.battle().sides();
    if (!name && !sides.empty())
        return sides.begin()->first;
    return sideFor(edit, makeSide(name.value_or(Tr::tr("Blue")), sides.size()));
}

/// A new battle starts with two sides, which a roster that names its own has no use for.
void dropUnusedStarters(Edit &edit, const std::vector<Reading::Entry> &entries)
{
    const QStringList starters = {Tr::tr("Blue"), Tr::tr("Red")};
    std::set<QString> theirs;
    for (const Reading::Entry &entry : entries) {
        if (!entry.side || starters.contains(*entry.side, Qt::CaseInsensitive))
            return;
        theirs.insert(entry.side->toCaseFolded());
    }
    const Battle &battle = edit.battle();
    const bool untouched =
        battle.round() == 0 && battle.units().empty() && battle.areas().empty() && theirs.size() >= 2;
    for (const auto &[id, side] : untouched ? battle.sides() : Records<Side>()) {
        if (starters.contains(side->name))
            edit.remove(id);
    }
}

} // namespace

Action addRoster(std::vector<Reading::Entry> entries)
{
    return [entries = std::move(entries)](Edit &edit) -> Status {
        dropUnusedStarters(edit, entries);
        std::vector<Recruit> recruits;
        for (const Reading::Entry &entry : entries) {
            Recruit recruit = entry.recruit;
            recruit.unit.side = sideCalled(edit, entry.side);
            if (const Status status = checkSideCount(edit.battle()); !status)
                return status;
            for (int copy = 0; copy < entry.copies; ++copy) {
                recruits.push_back(recruit);
                // Copies of a placed counter stand in line to its right.
                recruit.unit.pose.at.x += inches(recruit.placed ? 1 : 0);
            }
        }

        deploy(edit, std::move(recruits));
        return {};
    };
}

std::vector<Creature> creaturesOf(const std::vector<Reading::Entry> &entries)
{
    std::vector<Creature> creatures;
    for (const Reading::Entry &entry : entries) {
        Creature &creature = creatures.emplace_back(entry.recruit.unit.creature);
        creature.name = entry.recruit.unit.name;
        creature.notes = entry.recruit.unit.notes.isEmpty() ? creature.notes : entry.recruit.unit.notes;
    }
    return creatures;
}

Result<Reading> readSheetFile(const QString &path, SheetKind kind, const Battle &battle,
                              const Library &library)
{
    const auto refusal = [&](const QString &cause) {
        return Error{Tr::tr("%1: %2").arg(QDir::toNativeSeparators(path), cause)};
    };
    const Result<QByteArray> bytes = readFile(path, limits::rosterBytes);
    if (!bytes)
        return bytes.error();
    const Result<Sheet> sheet =
        parseSheet(*bytes, [kind](const QStringList &cells) { return isHeader(cells, kind); });
    if (!sheet)
        return refusal(sheet.error().message);
    QStringList guesses;
    Reading reading =
        readRows(*sheet, guessColumns(*sheet, kind, battle.setup().rulebook, guesses), kind, battle, library);
    reading.notices = guesses + reading.notices;
    return reading.faults.empty() ? Result(std::move(reading)) : refusal(reading.faults.front().message);
}

Status importRoster(Edit &edit, const QString &path, const Library &library, QStringList &notices)
{
    Result<Reading> reading = readSheetFile(path, SheetKind::Roster, edit.battle(), library);
    if (!reading)
        return reading.error();
    notices << reading->notices;
    return addRoster(std::move(reading->entries))(edit);
}

} // namespace sandtable

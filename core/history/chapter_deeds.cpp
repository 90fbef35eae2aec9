#include "core/history/chapter_deeds.h"

#include "core/base/tr.h"

namespace sandtable {

namespace {

void insertAfterOpen(Ledger &ledger, Campaign &campaign, History history, Chapter chapter)
{
    chapter.id = {campaign.newSerial()};
    chapter.origin = chapter.origin ? chapter.origin : chapter.id;
    chapter.fight = chapter.fight ? chapter.fight : chapter.id;
    chapter.accepted = false;
    campaign.histories.emplace(chapter.id, std::move(history));
    const auto open =
        std::ranges::find(ledger.chapters, std::exchange(campaign.current, chapter.id), &Chapter::id);
    ledger.chapters.insert(open + 1, std::move(chapter));
}

template <class T>
void forget(std::vector<T> &records, const QString &name)
{
    std::erase_if(records,
                  [&](const T &record) { return record.name.compare(name, Qt::CaseInsensitive) == 0; });
}

Setup setupAfter(const Setup &last, const Rulebook &rulebook, bool sameMap)
{
    const bool sameRules = rulebook.id() == last.rulebook;
    if (sameRules && sameMap)
        return last;
    Setup setup = rulebook.furnished({.rulebook = rulebook.id(), .grid = true});
    if (sameRules) {
        setup.scale = last.scale;
        setup.rulings = last.rulings;
    } else if (sameMap) {
        setup.width = last.width;
        setup.depth = last.depth;
        setup.backdrop = last.backdrop;
        setup.fog = last.fog;
    }
    return setup;
}

Error needsAName()
{
    return {Tr::tr("A battle needs a name."), "name"};
}

/// For a deed that cannot be refused, and needs nothing but the ledger and the open battle's place in it.
Deed plainDeed(QString label, std::function<void(Ledger &, Chapter &)> change)
{
    return {std::move(label), [change = std::move(change)](Ledger &ledger, Campaign &campaign) {
                change(ledger, *withId(ledger.chapters, campaign.current));
                return Status();
            }};
}

} // namespace

Deed addBattle(QString name, QString date, bool sameMap, QString rules)
{
    return {Tr::tr("New battle"),
            [name = std::move(name), date = std::move(date), sameMap,
             rules = std::move(rules)](Ledger &ledger, Campaign &campaign) -> Status {
                const Battle &last = campaign.history().battle();
                const Result<const Rulebook *> rulebook =
                    findRulebook(rules.isEmpty() ? last.setup().rulebook : rules);
                if (!rulebook)
                    return rulebook.error();
                Setup setup = setupAfter(last.setup(), **rulebook, sameMap);
                setup.name = name;
                Result<History> history = newBattle(setup, [&](Edit &edit) {
                    const auto copyAll = [&]<class T>(const Records<T> &records) {
                        for (const auto &[id, record] : records) {
                            T copy = *record;
                            copy.id = {};
                            edit.put(std::move(copy));
                        }
                    };
                    copyAll(last.sides());
                    copyAll(sameMap ? last.terrain() : Records<Feature>());
                    return name.isEmpty() ? needsAName() : Status();
                });
                if (!history)
                    return history.error();
                insertAfterOpen(ledger, campaign, std::move(*history), {.date = date});
                return {};
            }};
}

Deed branchBattle(QString name, std::size_t steps)
{
    return {Tr::tr("Copy the battle"),
            [name = std::move(name), steps](Ledger &ledger, Campaign &campaign) -> Status {
                History history = campaign.history().cutAt(steps);
                const Result<Change> renamed = history.apply([&](Edit &edit) {
                    Setup setup = edit.battle().setup();
                    setup.name = name;
                    edit.put(std::move(setup));
                    edit.log({"copied", {{"name", campaign.history().battle().setup().name}}});
                    return name.isEmpty() ? needsAName() : Status();
                });
                if (!renamed)
                    return renamed.error();
                Chapter &source = *withId(ledger.chapters, campaign.current);
                const bool bloodied = std::ranges::any_of(history.battle().units(), [](const auto &entry) {
                    return entry.second->damage > HitPoints();
                });
                source.sharesLosses = source.sharesLosses || bloodied;
                Chapter chapter = source;
                chapter.sharesLosses = bloodied;
                std::erase_if(chapter.bookmarks,
                              [&](const Bookmark &mark) { return std::cmp_greater(mark.step, steps); });
                insertAfterOpen(ledger, campaign, std::move(history), std::move(chapter));
                return {};
            }};
}

Deed deleteBattle()
{
    return {Tr::tr("Delete the battle"), [](Ledger &ledger, Campaign &campaign) -> Status {
                if (ledger.chapters.size() == 1)
                    return Error{Tr::tr("A campaign’s only battle cannot be deleted.")};
                const auto next =
                    ledger.chapters.erase(std::ranges::find(ledger.chapters, campaign.current, &Chapter::id));
                campaign.current = (next == ledger.chapters.end() ? ledger.chapters.back() : *next).id;
                return {};
            }};
}

Deed moveBattle(BattleId id, std::size_t place)
{
    return plainDeed(Tr::tr("Move the battle"), [id, place](Ledger &ledger, Chapter &) {
        const Chapter moved = *withId(ledger.chapters, id);
        std::erase(ledger.chapters, moved);
        ledger.chapters.insert(ledger.chapters.begin()
                                   + static_cast<std::ptrdiff_t>(std::min(place, ledger.chapters.size())),
                               moved);
    });
}

Deed dateBattle(QString date)
{
    return plainDeed(Tr::tr("Date the battle"),
                     [date = std::move(date)](Ledger &, Chapter &chapter) { chapter.date = date; });
}

Deed setBookmark(std::size_t step, QString name)
{
    return plainDeed(
        Tr::tr("Bookmark"),
        [mark = Bookmark{static_cast<int>(step), std::move(name)}](Ledger &, Chapter &chapter) {
            std::erase_if(chapter.bookmarks, [&](const Bookmark &other) { return other.step == mark.step; });
            if (!mark.name.isEmpty())
                chapter.bookmarks.insert(
                    std::ranges::lower_bound(chapter.bookmarks, mark.step, {}, &Bookmark::step), mark);
        });
}

Deed saveSpell(Spell spell, QString replacing)
{
    const QString label = Tr::tr("Save %1").arg(spell.name);
    return plainDeed(label,
                     [spell = std::move(spell), replacing = std::move(replacing)](Ledger &ledger, Chapter &) {
                         forget(ledger.spells, replacing);
                         forget(ledger.spells, spell.name);
                         ledger.spells.push_back(spell);
                     });
}

Deed deleteSpell(QString name)
{
    const QString label = Tr::tr("Delete %1").arg(name);
    return plainDeed(label,
                     [name = std::move(name)](Ledger &ledger, Chapter &) { forget(ledger.spells, name); });
}

Deed saveCreatures(std::vector<Creature> creatures)
{
    const QString label = Tr::tr("Add %n creature(s)", nullptr, static_cast<int>(creatures.size()));
    return plainDeed(label, [creatures = std::move(creatures)](Ledger &ledger, Chapter &) {
        std::map<QString, Creature> byName;
        for (const std::vector<Creature> *list : {&std::as_const(ledger.creatures), &creatures}) {
            for (const Creature &creature : *list)
                byName.insert_or_assign(creature.name.toCaseFolded(), creature);
        }
        ledger.creatures.clear();
        for (auto &[name, creature] : byName)
            ledger.creatures.push_back(std::move(creature));
    });
}

Deed saveCreature(Creature creature, QString replacing)
{
    const QString label = Tr::tr("Save %1").arg(creature.name);
    return {label,
            [save = saveCreatures({std::move(creature)}),
             replacing = std::move(replacing)](Ledger &ledger, Campaign &campaign) {
                forget(ledger.creatures, replacing);
                return save.run(ledger, campaign);
            }};
}

Deed deleteCreature(QString name)
{
    const QString label = Tr::tr("Delete %1").arg(name);
    return plainDeed(label,
                     [name = std::move(name)](Ledger &ledger, Chapter &) { forget(ledger.creatures, name); });
}

} // namespace sandtable

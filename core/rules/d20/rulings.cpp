#include "core/rules/d20/rulings.h"

#include "core/base/limits.h"
#include "core/base/tr.h"

#include <array>
#include <span>

namespace sandtable::d20 {

namespace {

struct Ruling
{
    const char *key;
    int standard;
    const char *label;
};

constexpr auto options = std::to_array<Ruling>({
    {"dice_first", 0, QT_TRANSLATE_NOOP("Sandtable", "Dice always decide who strikes first")},
    {"surprise", 0, QT_TRANSLATE_NOOP("Sandtable", "Roll for surprise when units close")},
    {"morale_on_half", 0, QT_TRANSLATE_NOOP("Sandtable", "Check morale on turning to half strength")},
    {"roll_initiative", 1, QT_TRANSLATE_NOOP("Sandtable", "Roll initiative as each round begins")},
    {"last_side_wins", 1, QT_TRANSLATE_NOOP("Sandtable", "The last side standing wins")},
    {"rain", 0, QT_TRANSLATE_NOOP("Sandtable", "It is raining")},
});

constexpr auto modifiers = std::to_array<Ruling>({
    {"charge", 2, QT_TRANSLATE_NOOP("Sandtable", "Charge")},
    {"rear", 2, QT_TRANSLATE_NOOP("Sandtable", "From the rear")},
    {"medium_range", -2, QT_TRANSLATE_NOOP("Sandtable", "Medium range")},
    {"long_range", -5, QT_TRANSLATE_NOOP("Sandtable", "Long range")},
    {"woods", -2, QT_TRANSLATE_NOOP("Sandtable", "Cover of woods")},
    {"walls", -4, QT_TRANSLATE_NOOP("Sandtable", "Behind walls")},
    {"high_ground", 1, QT_TRANSLATE_NOOP("Sandtable", "Higher ground")},
    {"morale", 8, QT_TRANSLATE_NOOP("Sandtable", "Morale: the usual score")},
    {"leader", 1, QT_TRANSLATE_NOOP("Sandtable", "Morale: added by a leader")},
});

constexpr auto thac0Table = std::to_array<Ruling>({
    {"thac0_men", 21, QT_TRANSLATE_NOOP("Sandtable", "Men-at-arms")},
    {"thac0_fighters", 21, QT_TRANSLATE_NOOP("Sandtable", "Fighters, before taking off their level")},
    {"thac0_under", 21, QT_TRANSLATE_NOOP("Sandtable", "Under 1−1 hit dice")},
    {"thac0_1_minus", 20, QT_TRANSLATE_NOOP("Sandtable", "1−1")},
    {"thac0_1", 19, QT_TRANSLATE_NOOP("Sandtable", "1")},
    {"thac0_1_plus", 18, QT_TRANSLATE_NOOP("Sandtable", "1+")},
    {"thac0_2", 16, QT_TRANSLATE_NOOP("Sandtable", "2 to 3")},
    {"thac0_4", 15, QT_TRANSLATE_NOOP("Sandtable", "4 to 5")},
    {"thac0_6", 13, QT_TRANSLATE_NOOP("Sandtable", "6 to 7")},
    {"thac0_8", 12, QT_TRANSLATE_NOOP("Sandtable", "8 to 9")},
    {"thac0_10", 10, QT_TRANSLATE_NOOP("Sandtable", "10 to 11")},
    {"thac0_12", 9, QT_TRANSLATE_NOOP("Sandtable", "12 to 13")},
    {"thac0_14", 8, QT_TRANSLATE_NOOP("Sandtable", "14 to 15")},
    {"thac0_16", 7, QT_TRANSLATE_NOOP("Sandtable", "16 and more")},
});

constexpr auto saveTable = std::to_array<Ruling>({
    {"save_under", 19, QT_TRANSLATE_NOOP("Sandtable", "Under 1 hit die")},
    {"save_1", 17, QT_TRANSLATE_NOOP("Sandtable", "1 to 2")},
    {"save_3", 16, QT_TRANSLATE_NOOP("Sandtable", "3 to 4")},
    {"save_5", 14, QT_TRANSLATE_NOOP("Sandtable", "5 to 6")},
    {"save_7", 13, QT_TRANSLATE_NOOP("Sandtable", "7 to 8")},
    {"save_9", 11, QT_TRANSLATE_NOOP("Sandtable", "9 to 10")},
    {"save_11", 10, QT_TRANSLATE_NOOP("Sandtable", "11 to 12")},
    {"save_13", 8, QT_TRANSLATE_NOOP("Sandtable", "13 and more")},
});

constexpr auto moveCosts = std::to_array<Ruling>({
    {"cost_woods", 2, QT_TRANSLATE_NOOP("Sandtable", "Woods")},
    {"cost_rough", 2, QT_TRANSLATE_NOOP("Sandtable", "Rough")},
    {"cost_uphill", 2, QT_TRANSLATE_NOOP("Sandtable", "Uphill")},
    {"cost_marsh", 3, QT_TRANSLATE_NOOP("Sandtable", "Marsh")},
    {"cost_ford", 3, QT_TRANSLATE_NOOP("Sandtable", "Ford")},
    {"cost_water", 0, QT_TRANSLATE_NOOP("Sandtable", "Deep water")},
    {"cost_wall", 0, QT_TRANSLATE_NOOP("Sandtable", "Wall")},
});

constexpr auto standardPhases = "initiative, move, shoot, melee, morale";

QString wordFor(const Traits &changed, const char *key, const QString &standard)
{
    return changed.has(key) ? changed.word(key) : standard;
}

void store(Traits &changed, const char *key, const QString &value, const QString &standard)
{
    changed.set(key, value == standard ? QString() : value);
}

int numberFor(const Traits &changed, const Ruling &ruling)
{
    return changed.number(ruling.key, -limits::modifier, limits::modifier).value_or(ruling.standard);
}

const Ruling *costOf(const QString &going)
{
    const auto *found = std::ranges::find(moveCosts, "cost_" + going, &Ruling::key);
    return found == moveCosts.end() ? nullptr : found;
}

Result<QStringList> parsePhases(const QString &text)
{
    const auto words = [](const QString &list) {
        return list.toLower().replace(u',', u' ').split(u' ', Qt::SkipEmptyParts);
    };
    if (!std::ranges::is_permutation(words(text), words(standardPhases)))
        return Error{Tr::tr("Name each of these once, in any order: %1.").arg(standardPhases)};
    return words(text);
}

void editWord(Form &form, Traits &changed, const char *key, const QString &label, const Choices &choices)
{
    QString word = wordFor(changed, key, choices.front().value);
    form.choice(key, label, word, choices);
    store(changed, key, word, choices.front().value);
}

void editNumbers(Form &form, Traits &changed, const QString &title, std::span<const Ruling> table, int least)
{
    form.section(title);
    for (const Ruling &ruling : table) {
        int value = numberFor(changed, ruling);
        form.integer(ruling.key, Tr::tr(ruling.label), value, least, limits::modifier);
        store(changed, ruling.key, QString::number(value), QString::number(ruling.standard));
    }
}

} // namespace

DamageLevel Rulings::damageLevel() const
{
    const QString word = wordFor(m_changed, "damage", {});
    if (word == "rolled")
        return DamageLevel::Rolled;
    return word == "average" ? DamageLevel::Average : DamageLevel::HitDice;
}

HitMethod Rulings::hitMethod() const
{
    return wordFor(m_changed, "hits", {}) == "each" ? HitMethod::EachDie : HitMethod::Tables;
}

int Rulings::number(const char *key) const
{
    for (const std::span<const Ruling> table : {std::span<const Ruling>(options), {modifiers}}) {
        for (const Ruling &ruling : table) {
            if (qstrcmp(ruling.key, key) == 0)
                return numberFor(m_changed, ruling);
        }
    }
    qFatal("No ruling is called %s", key);
}

int Rulings::thac0(const Creature &creature) const
{
    enum Row : std::size_t { Men, Fighters, Under, OneMinus, One, OnePlus, Two };
    const auto row = [this](std::size_t index) {
        return numberFor(m_changed, thac0Table.at(std::min(index, thac0Table.size() - 1)));
    };
    const HitDice dice = creature.hitDice;
    if (creature.thac0)
        return *creature.thac0;
    if (creature.calling != Calling::Monster)
        return creature.calling == Calling::Fighter ? row(Fighters) - dice.dice : row(Men);
    if (dice.dice > 1)
        return row(Two + static_cast<std::size_t>((dice.dice - 2) / 2));
    if (dice.underOne())
        return row(dice.bonus == -1 ? OneMinus : Under);
    return row(dice.bonus > 0 ? OnePlus : One);
}

int Rulings::savingThrow(const Creature &creature) const
{
    const auto row =
        static_cast<std::size_t>(creature.hitDice.underOne() ? 0 : (creature.hitDice.dice + 1) / 2);
    return creature.save.value_or(numberFor(m_changed, saveTable.at(std::min(row, saveTable.size() - 1))));
}

int Rulings::moveCost(const QString &going) const
{
    const Ruling *cost = going.isEmpty() ? nullptr : costOf(going);
    return cost ? std::max(0, numberFor(m_changed, *cost)) : 1;
}

QStringList Rulings::phaseOrder() const
{
    static const QStringList standard = *parsePhases(standardPhases);
    const Result<QStringList> order =
        m_changed.has("phases") ? parsePhases(m_changed.word("phases")) : standard;
    return order ? *order : standard;
}

Choices hitMethodChoices()
{
    return {{"tables", Tr::tr("One d20 and the tables")}, {"each", Tr::tr("A die for every attacker")}};
}

Choices goingChoices()
{
    Choices choices = {{"", Tr::tr("As on the map")}, {"open", Tr::tr("Open ground")}};
    for (const Ruling &cost : moveCosts)
        choices.push_back({QString(cost.key).section(u'_', 1), Tr::tr(cost.label)});
    return choices;
}

void editRulings(Form &form, Setup &setup)
{
    Traits &changed = setup.rulings;
    editWord(form, changed, "damage", Tr::tr("Damage in"),
             {{"dice", Tr::tr("Hit dice")},
              {"average", Tr::tr("Average hit points")},
              {"rolled", Tr::tr("Rolled hit points")}});
    editWord(form, changed, "hits", Tr::tr("Hits by"), hitMethodChoices());
    QStringList phases = Rulings(Battle(setup)).phaseOrder();
    form.parsed("phases", Tr::tr("A round"), phases, phases.join(", "), parsePhases);
    store(changed, "phases", phases.join(", "), standardPhases);
    for (const Ruling &option : options) {
        bool on = numberFor(changed, option) != 0;
        form.flag(option.key, Tr::tr(option.label), on);
        store(changed, option.key, on ? "1" : "0", QString::number(option.standard));
    }
    editNumbers(form, changed, Tr::tr("Modifiers and morale"), modifiers, -limits::modifier);
    editNumbers(form, changed, Tr::tr("THAC0"), thac0Table, -limits::modifier);
    editNumbers(form, changed, Tr::tr("Saving throws"), saveTable, 1);
    editNumbers(form, changed, Tr::tr("Move cost (0 bars the way)"), moveCosts, 0);
}

} // namespace sandtable::d20

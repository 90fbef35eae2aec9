#pragma once

#include "core/model/library.h"

/// The editable side of the records that every rulebook shares.
namespace sandtable {

void editTable(Form &form, Setup &setup, Duration &clock);
Field &chooseEmblem(Form &form, Creature &creature, const Library &library);
/// Its name, side, head count, looks and notes.
void editCounter(Form &form, Unit &unit, const Battle &battle, const Library &library, bool headsAreFigures);
/// One of `known`, or a new one that the DM names.
void chooseCondition(Form &form, std::optional<Condition> &condition, std::vector<Condition> known,
                     bool mayBeNone);
void editCondition(Form &form, Condition &condition);
void editSpellSize(Form &form, Spell &spell);
void editSpell(Form &form, Spell &spell, const Library &library);
/// One of `dice`. Putting it in use retires any other with as many sides.
void editRealDie(Form &form, std::vector<RealDie> &dice, std::size_t index);
/// Dice that may be left empty.
Field &editDice(Form &form, const QString &key, const QString &label, std::optional<Dice> &dice);

Choices gridShapeChoices();
/// Asks for a side by id or name. With `none` as a label, no side is a choice too.
void chooseSide(Form &form, const QString &key, const QString &label, SideId &side, const Battle &battle,
                const QString &none = {});

template <class T>
Choices nameChoices(const std::vector<T> &records)
{
    Choices choices;
    for (const T &record : records)
        choices.push_back({record.name, record.name});
    return choices;
}

} // namespace sandtable

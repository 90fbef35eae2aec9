#pragma once

#include "core/rules/hearts_of_tin/passage.h"

namespace sandtable::tin {

enum class Order { None, Stand, Move, Road, Rally };

Order orderOf(const Battle &battle, const Unit &unit);
/// The one that it has been ordered to take up, if that is not the one it is in.
std::optional<Formation> orderedFormation(const Battle &battle, const Unit &unit);
QString orderText(const Battle &battle, const Unit &unit);
bool awaitsOrders(const Battle &battle, const Unit &unit);

int ordersFit(const Situation &situation);
Result<Preparation> prepareOrders(const Situation &situation, Form &form);

} // namespace sandtable::tin

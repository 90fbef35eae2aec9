#pragma once

#include "core/rules/procedure.h"

namespace sandtable::tactics {

Result<Preparation> prepareExchange(const Situation &situation, Form &form); // exchange.cpp
Result<Preparation> prepareRaid(const Situation &situation, Form &form); // raid.cpp

} // namespace sandtable::tactics

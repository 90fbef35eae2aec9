#pragma once

#include "core/model/phrase.h"

namespace sandtable::d20 {

const Phrasebook &phrases();
QString say(const Phrase &phrase);

} // namespace sandtable::d20

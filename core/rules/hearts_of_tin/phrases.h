#pragma once

#include "core/model/phrase.h"

namespace sandtable::tin {

const Phrasebook &phrases();
QString say(const Phrase &phrase);

} // namespace sandtable::tin

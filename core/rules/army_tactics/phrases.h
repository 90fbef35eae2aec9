#pragma once

#include "core/model/phrase.h"

namespace sandtable::tactics {

const Phrasebook &phrases();
QString say(const Phrase &phrase);

} // namespace sandtable::tactics

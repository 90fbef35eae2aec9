#pragma once

#include "core/model/phrase.h"

namespace sandtable::war {

const Phrasebook &phrases();
QString say(const Phrase &phrase);

} // namespace sandtable::war

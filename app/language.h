#pragma once

class QCoreApplication;

namespace sandtable {

/// English, for its plural forms, and over it the user's language if there is a catalogue for it.
void installTranslations(QCoreApplication &application);

} // namespace sandtable

#pragma once

#include "core/base/form.h"

class QCoreApplication;

namespace sandtable {

/// Each under its own name. The first, with no code, follows the system.
Choices languageChoices();
QString chosenLanguage();
/// It takes effect at the next start.
void chooseLanguage(const QString &code);

/// With Qt's own. English has only plural forms, and stands behind the others.
void installTranslations(QCoreApplication &application, const QString &code = {});

} // namespace sandtable

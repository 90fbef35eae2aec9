#include "app/language.h"

#include <QCoreApplication>
#include <QLocale>
#include <QTranslator>

namespace sandtable {

void installTranslations(QCoreApplication &application)
{
    for (const QLocale &locale : {QLocale(QLocale::English), QLocale()}) {
        auto *translator = new QTranslator(&application);
        if (translator->load(locale, "sandtable", "_", ":/i18n"))
            QCoreApplication::installTranslator(translator);
    }
}

} // namespace sandtable

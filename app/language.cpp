#include "app/language.h"

#include "core/base/tr.h"

#include <QDir>
#include <QLibraryInfo>
#include <QLocale>
#include <QSettings>
#include <QTranslator>

namespace sandtable {

namespace {

constexpr auto languageKey = "language";

} // namespace

Choices languageChoices()
{
    Choices choices = {{{}, Tr::tr("As the system has it")}};
    for (const QFileInfo &catalogue : QDir(":/i18n").entryInfoList()) {
        const QString code = catalogue.baseName().section(u'_', 1);
        // Qt would call it American English.
        QString name = code == u"en" ? "English" : QLocale(code).nativeLanguageName();
        name.front() = name.front().toUpper();
        choices.push_back({code, code == u"en" ? name : Tr::tr("%1 (model-translated)").arg(name)});
    }
    return choices;
}

QString chosenLanguage()
{
    return QSettings().value(languageKey).toString();
}

void chooseLanguage(const QString &code)
{
    QSettings().setValue(languageKey, code);
}

void installTranslations(QCoreApplication &application, const QString &code)
{
    const auto install = [&](const QLocale &locale, const char *name, const QString &folder) {
        auto *translator = new QTranslator(&application);
        if (translator->load(locale, name, "_", folder))
            QCoreApplication::installTranslator(translator);
        return translator->language();
    };
    install(QLocale::English, "sandtable", ":/i18n");
    if (const QString found = install(code.isEmpty() ? QLocale() : QLocale(code), "sandtable", ":/i18n");
        !found.isEmpty())
        install(QLocale(found), "qtbase", QLibraryInfo::path(QLibraryInfo::TranslationsPath));
}

} // namespace sandtable

#include "tests/support/test_main.h"

#include "app/language.h"
#include "widgets/theme.h"

#include <QApplication>
#include <QFile>
#include <QSettings>
#include <QTemporaryDir>

namespace sandtable::test {

void setUpApplication(QApplication &application, const QString &settingsFolder)
{
    QLocale::setDefault(QLocale(QLocale::English, QLocale::UnitedKingdom));
    QCoreApplication::setOrganizationName("Sandtable");
    QCoreApplication::setApplicationName("Sandtable");
    QCoreApplication::setAttribute(Qt::AA_DontUseNativeDialogs);
    QSettings::setDefaultFormat(QSettings::IniFormat);
    QSettings::setPath(QSettings::IniFormat, QSettings::UserScope, settingsFolder);
    QSettings::setPath(QSettings::NativeFormat, QSettings::UserScope, settingsFolder);
    qputenv("XDG_DATA_HOME", QFile::encodeName(settingsFolder));
    installTranslations(application);
    theme::apply(application);
}

int run(int argc, char **argv, const std::function<std::unique_ptr<QObject>()> &makeTest)
{
    QApplication application(argc, argv);
    const QTemporaryDir settings;
    setUpApplication(application, settings.path());
    return QTest::qExec(makeTest().get(), argc, argv);
}

} // namespace sandtable::test

#include "app/cli/command_line.h"
#include "app/language.h"
#include "app/main_window.h"
#include "widgets/theme.h"

#include <QApplication>

using namespace sandtable;

int main(int argc, char *argv[])
{
    QCoreApplication::setOrganizationName("Sandtable");
    QCoreApplication::setApplicationName("Sandtable");
    QCoreApplication::setApplicationVersion(SANDTABLE_VERSION);

    if (argc > 1 && cli::wantsNoWindow(QString::fromLocal8Bit(argv[1])))
        return cli::run(argc, argv);

    QApplication application(argc, argv);
    installTranslations(application, chosenLanguage());
    QGuiApplication::setDesktopFileName("org.sandtable.Sandtable");
    const QStringList arguments = QCoreApplication::arguments();
    theme::apply(application);
    MainWindow window;
    window.show();
    if (!window.documents().offerRecovery() && arguments.size() > 1)
        window.openFile(arguments[1]);
    return QApplication::exec();
}

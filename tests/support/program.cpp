#include "tests/support/program.h"

#include <QProcess>

namespace sandtable::test {

Result<QString> runProgram(const QString &arguments)
{
    QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
    for (const char *name : {"DISPLAY", "WAYLAND_DISPLAY", "QT_QPA_PLATFORM"})
        environment.remove(name);
    QProcess process;
    process.setProcessEnvironment(environment);
    process.start(SANDTABLE_PROGRAM, QProcess::splitCommand(arguments));
    if (!process.waitForFinished(120'000))
        return Error{process.errorString()};
    const QString output = process.readAllStandardOutput();
    if (process.exitCode() == 0 && process.exitStatus() == QProcess::NormalExit)
        return output;
    return Error{output.isEmpty() ? QString(process.readAllStandardError())
                                  : "It failed after printing a result"};
}

} // namespace sandtable::test

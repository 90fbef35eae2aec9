#pragma once

#include <QString>

namespace sandtable::cli {

/// The program's first argument is a command, an option, or a file that does not exist.
bool wantsNoWindow(const QString &firstArgument);
/// Returns the program's exit code.
int run(int argc, char **argv);

} // namespace sandtable::cli

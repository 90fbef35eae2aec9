#pragma once

#include <QFile>

namespace sandtable {

/// Of a file that is built into the program. Empty if there is none.
inline QByteArray resourceBytes(const QString &path)
{
    QFile file(path);
    return file.open(QIODevice::ReadOnly) ? file.readAll() : QByteArray();
}

} // namespace sandtable

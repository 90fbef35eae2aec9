#pragma once

#include <QByteArray>
#include <QString>

#include <map>

namespace sandtable {

/// The file of one of the DM's pictures. Copies share its bytes.
struct Picture
{
    QString name = {}; ///< The hash of its bytes, and a suffix. Empty for no picture.
    QByteArray bytes = {};

    explicit operator bool() const { return !name.isEmpty(); }
    bool operator==(const Picture &other) const { return name == other.name; }
};

Picture makePicture(const QByteArray &bytes, const QString &suffix);

/// Bytes by name.
using Pictures = std::map<QString, QByteArray>;

} // namespace sandtable

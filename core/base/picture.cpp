#include "core/base/picture.h"

#include <QCryptographicHash>

namespace sandtable {

Picture makePicture(const QByteArray &bytes, const QString &suffix)
{
    const QByteArray hash = QCryptographicHash::hash(bytes, QCryptographicHash::Sha256);
    return {QString::fromLatin1(hash.toHex()) + u'.' + suffix, bytes};
}

} // namespace sandtable

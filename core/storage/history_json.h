#pragma once

#include "core/history/history.h"
#include "core/model/ledger.h"

#include <QJsonObject>

namespace sandtable {

/// The parts that a campaign file and a journal are both made of. `where` names the place for an error.

QJsonObject writeHistory(const History &history);
/// Checks every state that undo or redo can reach, as well as the present one.
Result<History> readHistory(const QJsonValue &object, const QString &where, const Pictures &pictures);
QJsonObject writeStep(const Step &step, bool backwards);
/// Applies its patch to the battle. On an error the battle is as it was.
Result<Step> readStep(const QJsonObject &entry, Battle &battle, const QString &where,
                      const Pictures &pictures);
/// Over what the ledger holds already.
Status readLedger(const QJsonValue &value, Ledger &ledger, int lastSerial, const Pictures &pictures);

/// JSON has only a picture's name. These gather the bytes, and give them back.
void collectPictures(const Change &change, Pictures &pictures);
void collectPictures(const History &history, Pictures &pictures);
void collectPictures(const Ledger &ledger, Pictures &pictures);
Status attach(Picture *picture, const Pictures &pictures);

Error damaged(const QString &cause);

} // namespace sandtable

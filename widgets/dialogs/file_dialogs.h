#pragma once

#include <QString>

class QWidget;

namespace sandtable {

/// Each starts in the folder that was last used, and is empty if the DM cancels.
QString askFileToOpen(QWidget *parent, const QString &title, const QString &filter);
/// `name` is proposed, less whatever a file's name cannot hold.
QString askFileToSave(QWidget *parent, const QString &title, const QString &filter, const QString &name,
                      const QString &suffix, const QString &folder = {});

} // namespace sandtable

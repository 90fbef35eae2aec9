#include "widgets/dialogs/file_dialogs.h"

#include <QFileDialog>
#include <QRegularExpression>
#include <QSettings>

namespace sandtable {

namespace {

constexpr auto folderKey = "lastFolder";

QString chosenIn(QFileDialog &dialog)
{
    const QString path = dialog.exec() == QDialog::Accepted ? dialog.selectedFiles().value(0) : QString();
    if (!path.isEmpty())
        QSettings().setValue(folderKey, QFileInfo(path).path());
    return path;
}

} // namespace

QString askFileToOpen(QWidget *parent, const QString &title, const QString &filter)
{
    QFileDialog dialog(parent, title, QSettings().value(folderKey).toString(), filter);
    dialog.setFileMode(QFileDialog::ExistingFile);
    return chosenIn(dialog);
}

QString askFileToSave(QWidget *parent, const QString &title, const QString &filter, const QString &name,
                      const QString &suffix, const QString &folder)
{
    QFileDialog dialog(parent, title, folder.isEmpty() ? QSettings().value(folderKey).toString() : folder,
                       filter);
    dialog.setAcceptMode(QFileDialog::AcceptSave);
    dialog.setDefaultSuffix(suffix);
    QObject::connect(&dialog, &QFileDialog::filterSelected, &dialog, [&dialog](const QString &chosen) {
        dialog.setDefaultSuffix(chosen.section("*.", -1).chopped(1));
    });
    dialog.selectFile(QString(name).replace(QRegularExpression(R"([\\/:*?"<>|])"), " ") + u'.' + suffix);
    return chosenIn(dialog);
}

} // namespace sandtable

#include "app/rescue_dialogs.h"

#include "core/base/tr.h"
#include "widgets/controls.h"

#include <QDialogButtonBox>
#include <QFileInfo>
#include <QLabel>
#include <QListWidget>
#include <QLocale>
#include <QMessageBox>
#include <QPushButton>
#include <QVBoxLayout>

namespace sandtable {

namespace {

QString timeText(const QDateTime &time)
{
    const QDateTime local = time.toLocalTime();
    return QLocale().toString(local.date()) + ", " + local.time().toString(Qt::ISODate);
}

/// The first answer is the default, and the last is that of the Escape key. An empty one is not offered.
template <class Answer>
Answer ask(QWidget *parent, const QString &title, const QString &text, const QStringList &answers)
{
    QMessageBox box(QMessageBox::NoIcon, title, text, QMessageBox::NoButton, parent);
    box.setTextFormat(Qt::PlainText);
    QList<QPushButton *> buttons;
    for (const QString &answer : answers)
        buttons << (answer.isEmpty() ? nullptr : box.addButton(answer, QMessageBox::ActionRole));
    box.setDefaultButton(buttons.front() ? buttons.front() : buttons.back());
    box.setEscapeButton(buttons.back());
    box.exec();
    return static_cast<Answer>(box.clickedButton() ? buttons.indexOf(box.clickedButton())
                                                   : buttons.size() - 1);
}

} // namespace

Rescue askToRecover(QWidget *parent, const Result<Recovery> &recovery)
{
    const QString title = Tr::tr("Unsaved Work");
    if (!recovery)
        return ask<Rescue>(parent, title,
                           Tr::tr("Sandtable did not close properly, and what it kept cannot be read. %1")
                               .arg(recovery.error().message),
                           {{}, Tr::tr("Discard"), Tr::tr("Keep It")});
    const Battle &battle = recovery->campaign.history().battle();
    const QString file =
        recovery->home.path.isEmpty() ? Tr::tr("never saved") : QFileInfo(recovery->home.path).fileName();
    return ask<Rescue>(parent, title,
                       Tr::tr("Sandtable did not close properly. Everything up to your last action was "
                              "kept.\n\n%1 (%2)\n%3\n%4")
                           .arg(battle.setup().name, file, stageText(battle), timeText(recovery->lastAction)),
                       {Tr::tr("Recover"), Tr::tr("Discard"), Tr::tr("Ask Next Time")});
}

Clash askAboutClash(QWidget *parent, const QString &cause)
{
    return ask<Clash>(
        parent, Tr::tr("Not Saved"),
        Tr::tr("%1\n\nIf you replace it, the other program’s work is kept under File > Earlier Versions.")
            .arg(cause),
        {Tr::tr("Save As…"), Tr::tr("Replace It"), Tr::tr("Cancel")});
}

QString chooseEarlierVersion(QWidget *parent, const QString &reason,
                             const std::vector<EarlierVersion> &versions)
{
    QDialog dialog(parent);
    dialog.setWindowTitle(Tr::tr("Earlier Versions"));
    dialog.resize(480, 380);
    auto *list = new QListWidget;
    list->setObjectName("versions");
    list->setAccessibleName(dialog.windowTitle());
    for (const EarlierVersion &version : versions)
        list->addItem(Tr::tr("%1 (%2)").arg(timeText(version.saved),
                                            QLocale().formattedDataSize(QFileInfo(version.path).size(), 1)));
    list->setCurrentRow(0);
    auto *buttons = new QDialogButtonBox(QDialogButtonBox::Open | QDialogButtonBox::Cancel);
    auto *layout = new QVBoxLayout(&dialog);
    layout->addWidget(makeParagraph(reason));
    layout->addWidget(list, 1);
    layout->addWidget(makeParagraph(Tr::tr("The file stays as it is until you save."), "dim"));
    layout->addWidget(buttons);
    QObject::connect(buttons, &QDialogButtonBox::accepted, &dialog, &QDialog::accept);
    QObject::connect(buttons, &QDialogButtonBox::rejected, &dialog, &QDialog::reject);
    QObject::connect(list, &QListWidget::itemDoubleClicked, &dialog, &QDialog::accept);
    return dialog.exec() == QDialog::Accepted ? versions.at(static_cast<std::size_t>(list->currentRow())).path
                                              : QString();
}

} // namespace sandtable

#pragma once

#include <QDialog>
#include <QHash>
#include <QPointer>

class QTreeWidgetItem;

namespace sandtable {

class Catalogue;

/// Every command of the menus, to be found by typing.
class CommandList : public QDialog
{
public:
    CommandList(const QList<QAction *> &menus, QWidget *parent);

protected:
    void keyPressEvent(QKeyEvent *event) override;

private:
    void list(const QList<QAction *> &actions, const QString &path);
    void give(const QTreeWidgetItem *item);

    Catalogue *m_list;
    QHash<const QTreeWidgetItem *, QPointer<QAction>> m_actions;
};

} // namespace sandtable

#include "app/help/command_list.h"

#include "core/base/tr.h"
#include "widgets/panels/catalogue.h"

#include <QHeaderView>
#include <QKeyEvent>
#include <QLineEdit>
#include <QMenu>
#include <QVBoxLayout>

namespace sandtable {

CommandList::CommandList(const QList<QAction *> &menus, QWidget *parent)
    : QDialog(parent)
    , m_list(new Catalogue(Tr::tr("Type a few letters of a command")))
{
    setAttribute(Qt::WA_DeleteOnClose);
    setWindowTitle(Tr::tr("Commands"));
    resize(520, 520);
    m_list->setObjectName("commands");
    m_list->setAccessibleName(windowTitle());
    m_list->header()->resizeSection(1, 140);
    m_list->searchBox()->setObjectName("commandSearch");
    list(menus, {});
    auto *layout = new QVBoxLayout(this);
    layout->addWidget(m_list->searchBox());
    layout->addWidget(m_list);
    m_list->searchBox()->setFocus();

    const auto markFirst = [this] {
        m_list->setCurrentItem(*QTreeWidgetItemIterator(m_list, Catalogue::openEntries));
    };
    connect(m_list->searchBox(), &QLineEdit::textChanged, this, markFirst);
    connect(m_list, &QTreeWidget::itemClicked, this, &CommandList::give);
    markFirst();
}

void CommandList::list(const QList<QAction *> &actions, const QString &path)
{
    QList<QAction *> open = actions;
    open.removeIf([](const QAction *action) {
        return (action->menu() && !action->isEnabled()) || !action->isVisible() || action->isSeparator();
    });
    // A menu's own commands come before those of its submenus, so that each heading is listed once.
    std::ranges::stable_partition(open, [](const QAction *action) { return !action->menu(); });
    for (QAction *action : std::as_const(open)) {
        const QString name = action->iconText().section(u'\t', 0, 0);
        const QString key =
            action->text().section(u'\t', 1) + action->shortcut().toString(QKeySequence::NativeText);
        if (const QMenu *menu = action->menu()) {
            list(menu->actions(), path.isEmpty() ? name : path + " › " + name);
        } else {
            QTreeWidgetItem *item = m_list->add(path, name, key, {}, {});
            item->setDisabled(!action->isEnabled());
            m_actions[item] = action;
        }
    }
}

void CommandList::give(const QTreeWidgetItem *item)
{
    if (QAction *action = m_actions.value(item); action && action->isEnabled()) {
        accept();
        QMetaObject::invokeMethod(action, &QAction::trigger, Qt::QueuedConnection);
    }
}

void CommandList::keyPressEvent(QKeyEvent *event)
{
    if (event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter)
        give(m_list->currentItem());
    else if (QTreeWidgetItem *current = m_list->currentItem();
             current && (event->key() == Qt::Key_Down || event->key() == Qt::Key_Up))
        m_list->step(*current, event->key() == Qt::Key_Down);
    else
        QDialog::keyPressEvent(event);
}

} // namespace sandtable

#include "widgets/panels/catalogue.h"

#include "widgets/controls.h"

#include <QHeaderView>
#include <QLineEdit>

namespace sandtable {

namespace {

constexpr int nameRole = Qt::UserRole + 100;
constexpr int detailRole = nameRole + 1;

} // namespace

Catalogue::Catalogue(const QString &searchPrompt)
    : m_search(new QLineEdit)
{
    m_search->setPlaceholderText(searchPrompt);
    m_search->setAccessibleName(searchPrompt);
    m_search->setClearButtonEnabled(true);
    setColumnCount(2);
    setHeaderHidden(true);
    setIndentation(6);
    setRootIsDecorated(false);
    setIconSize({20, 20});
    header()->setStretchLastSection(false);
    header()->setSectionResizeMode(0, QHeaderView::Stretch);
    header()->resizeSection(1, 84);
    dimColumn(*this, 1);
    connect(m_search, &QLineEdit::textChanged, this, &Catalogue::applySearch);
}

QTreeWidgetItem *Catalogue::add(const QString &heading, const QString &name, const QString &figures,
                                const QString &tip, const QIcon &icon)
{
    QTreeWidgetItem *group = topLevelItem(topLevelItemCount() - 1);
    if (!group || group->text(0) != heading) {
        group = new QTreeWidgetItem(this, {heading});
        QFont bold = font();
        bold.setBold(true);
        group->setFont(0, bold);
        group->setFlags(Qt::ItemIsEnabled);
        group->setFirstColumnSpanned(true);
        group->setExpanded(true);
    }
    auto *item = new QTreeWidgetItem(group, {name, figures});
    item->setIcon(0, icon);

    item->setTextAlignment(1, Qt::AlignRight | Qt::AlignVCenter);
    item->setData(0, nameRole, heading + u' ' + name);
    item->setData(0, detailRole, heading + u' ' + name + u' ' + tip);
    for (const int column : {0, 1})
        item->setToolTip(column, plainTip(tip));
    return item;
}

QTreeWidgetItem *Catalogue::currentEntry() const
{
    return currentItem() && currentItem()->parent() ? currentItem() : nullptr;
}

void Catalogue::step(QTreeWidgetItem &from, bool down)
{
    QTreeWidgetItemIterator entry(&from, openEntries);
    if (QTreeWidgetItem *next = *(down ? ++entry : --entry))
        setCurrentItem(next);
}

void Catalogue::applySearch()
{
    const QStringList words = m_search->text().split(u' ', Qt::SkipEmptyParts);
    // The small print is searched only if no name or heading will do.
    for (const int role : {nameRole, detailRole}) {
        if (showMatching(words, role))
            return;
    }
}

bool Catalogue::showMatching(const QStringList &words, int role)
{
    bool found = false;
    for (int i = 0; i < topLevelItemCount(); ++i) {
        QTreeWidgetItem *group = topLevelItem(i);
        bool any = false;
        for (int row = 0; row < group->childCount(); ++row) {
            const QString text = group->child(row)->data(0, role).toString();
            const bool matches = std::ranges::all_of(
                words, [&](const QString &word) { return text.contains(word, Qt::CaseInsensitive); });
            group->child(row)->setHidden(!matches);
            any = any || matches;
        }
        group->setHidden(!any);
        found = found || any;
    }
    return found;
}

} // namespace sandtable

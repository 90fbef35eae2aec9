#pragma once

#include <QTreeWidget>

class QLineEdit;

namespace sandtable {

/// Entries under headings, with a search box that looks at names, headings and tooltips.
class Catalogue : public QTreeWidget
{
public:
    static constexpr auto openEntries = QTreeWidgetItemIterator::NotHidden
        | QTreeWidgetItemIterator::NoChildren | QTreeWidgetItemIterator::Enabled;

    explicit Catalogue(const QString &searchPrompt);

    /// For the owner to lay out.
    QLineEdit *searchBox() const { return m_search; }
    QTreeWidgetItem *add(const QString &heading, const QString &name, const QString &figures,
                         const QString &tip, const QIcon &icon);
    /// Null if a heading, or nothing, is current.
    QTreeWidgetItem *currentEntry() const;
    /// To the next entry that is shown, past any heading.
    void step(QTreeWidgetItem &from, bool down);
    void applySearch();

private:
    bool showMatching(const QStringList &words, int role);
    QLineEdit *m_search;
};

} // namespace sandtable

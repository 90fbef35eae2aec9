#pragma once

#include <QDialog>
#include <QUrl>

class QListWidget;
class QTextBrowser;

namespace sandtable {

/// The README and the pages of docs/, which are built in.
class ManualWindow : public QDialog
{
public:
    explicit ManualWindow(QWidget *parent);

    /// By its path from the README, perhaps with #a-heading.
    void showPage(const QUrl &page);

private:
    void search(const QString &words);

    QListWidget *m_pages;
    QTextBrowser *m_text;
    QUrl m_page;
};

} // namespace sandtable

#include "app/help/manual_window.h"

#include "core/base/resource.h"
#include "core/base/tr.h"
#include "widgets/theme.h"

#include <QAbstractTextDocumentLayout>
#include <QDesktopServices>
#include <QHBoxLayout>
#include <QLineEdit>
#include <QListWidget>
#include <QRegularExpression>
#include <QScreen>
#include <QScrollBar>
#include <QTextBlock>
#include <QTextBrowser>
#include <QTextTable>

namespace sandtable {

namespace {

QString markdownOf(const QString &path)
{
    static const QRegularExpression picture(R"(!\[.*\]\(.*\))");
    return QString::fromUtf8(resourceBytes(":/manual" + path)).remove(picture);
}

/// As the README's table lists them.
QStringList pagePaths()
{
    static const QRegularExpression link(R"(\n\| \[.*\]\((docs/.*\.md)\))");
    QStringList paths = {"/README.md"};
    for (const QRegularExpressionMatch &match : link.globalMatch(markdownOf(paths.front())))
        paths << u'/' + match.captured(1);
    return paths;
}

QString anchorOf(const QTextBlock &heading)
{
    static const QRegularExpression punctuation(R"([^\w -])");
    return heading.text().toLower().remove(punctuation).replace(u' ', u'-');
}

/// Qt sets Markdown tight, and gives its tables heavy borders.
void loosen(QTextDocument &document)
{
    document.setDocumentMargin(18);
    for (QTextBlock block = document.begin(); block.isValid(); block = block.next()) {
        QTextBlockFormat format = block.blockFormat();
        if (format.headingLevel() > 0
            || (!QTextCursor(block).currentTable() && !format.hasProperty(QTextFormat::BlockCodeFence))) {
            format.setTopMargin(format.headingLevel() > 1 ? 20 : 4);
            format.setBottomMargin(6);
        }
        format.setNonBreakableLines(false);
        QTextCursor(block).setBlockFormat(format);
    }
    for (QTextFrame *frame : document.rootFrame()->childFrames()) {
        if (auto *table = qobject_cast<QTextTable *>(frame)) {
            QTextTableFormat format = table->format();
            format.setBorder(1);
            format.setBorderCollapse(true);
            format.setBorderBrush(theme::colour(theme::Ui::Line));
            format.setCellPadding(5);
            format.setTopMargin(6);
            format.setBottomMargin(8);
            table->setFormat(format);
        }
    }
}

} // namespace

ManualWindow::ManualWindow(QWidget *parent)
    : QDialog(parent)
    , m_pages(new QListWidget)
    , m_text(new QTextBrowser)
{
    setAttribute(Qt::WA_DeleteOnClose);
    setWindowTitle(Tr::tr("Manual"));
    resize(QSize(1100, 820).boundedTo(screen()->availableSize() - QSize(40, 70)));
    auto *words = new QLineEdit;
    words->setObjectName("manualSearch");
    words->setPlaceholderText(Tr::tr("Search the manual"));
    words->setAccessibleName(words->placeholderText());
    words->setClearButtonEnabled(true);
    m_pages->setObjectName("pages");
    m_pages->setSpacing(3);
    m_pages->setAccessibleName(Tr::tr("Pages"));
    m_text->setObjectName("manual");
    m_text->setAccessibleName(windowTitle());
    m_text->setOpenLinks(false);
    for (const QString &path : pagePaths())
        (new QListWidgetItem(markdownOf(path).section(u'\n', 0, 0).mid(2), m_pages))
            ->setData(Qt::UserRole, path);

    auto *left = new QVBoxLayout;
    left->addWidget(words);
    left->addWidget(m_pages);
    auto *layout = new QHBoxLayout(this);
    layout->addLayout(left, 1);
    layout->addWidget(m_text, 4);

    connect(words, &QLineEdit::textChanged, this, &ManualWindow::search);
    connect(words, &QLineEdit::returnPressed, this, [this, words] { m_text->find(words->text()); });
    connect(m_pages, &QListWidget::currentItemChanged, this, [this, words](const QListWidgetItem *item) {
        if (item && item->data(Qt::UserRole) != m_page.path()) {
            showPage(item->data(Qt::UserRole).toString());
            m_text->find(words->text());
        }
    });
    connect(m_text, &QTextBrowser::anchorClicked, this, [this](const QUrl &link) {
        if (link.isRelative())
            showPage(m_page.resolved(link));
        else
            QDesktopServices::openUrl(link);
    });
}

void ManualWindow::showPage(const QUrl &page)
{
    m_page = QUrl("/").resolved(page);
    m_text->setMarkdown(markdownOf(m_page.path()));
    loosen(*m_text->document());
    m_pages->setCurrentRow(static_cast<int>(pagePaths().indexOf(m_page.path())));
    for (QTextBlock block = m_text->document()->begin(); block.isValid(); block = block.next()) {
        if (block.blockFormat().headingLevel() > 0 && anchorOf(block) == m_page.fragment())
            m_text->verticalScrollBar()->setValue(
                qRound(m_text->document()->documentLayout()->blockBoundingRect(block).top()));
    }
}

void ManualWindow::search(const QString &words)
{
    QListWidgetItem *first = nullptr;
    for (int row = m_pages->count() - 1; row >= 0; --row) {
        QListWidgetItem *item = m_pages->item(row);
        item->setHidden(
            !markdownOf(item->data(Qt::UserRole).toString()).contains(words, Qt::CaseInsensitive));
        first = item->isHidden() ? first : item;
    }
    if (first && (!m_pages->currentItem() || m_pages->currentItem()->isHidden()))
        m_pages->setCurrentItem(first);
    m_text->moveCursor(QTextCursor::Start);
    m_text->find(words);
}

} // namespace sandtable

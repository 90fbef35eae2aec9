#include "widgets/controls.h"

#include "widgets/theme.h"

#include <QAbstractItemView>
#include <QLabel>
#include <QMessageBox>
#include <QPainter>
#include <QPushButton>
#include <QScrollArea>
#include <QStyle>
#include <QStyledItemDelegate>
#include <QTextDocument>
#include <QToolButton>

namespace sandtable {

namespace {

/// A layout asks each label for its size many times over, and Qt shapes the text again for each.
class Paragraph : public QLabel
{
public:
    int heightForWidth(int width) const override
    {
        if (m_text != text() || m_font != font()) {
            m_text = text();
            m_font = font();
            m_heights.clear();
        }
        const auto [known, isNew] = m_heights.try_emplace(width);
        return isNew ? known->second = QLabel::heightForWidth(width) : known->second;
    }

    QSize sizeHint() const override { return takesAnyWidth() ? minimumSizeHint() : QLabel::sizeHint(); }
    QSize minimumSizeHint() const override
    {
        return takesAnyWidth() ? QSize(0, fontMetrics().height()) : QLabel::minimumSizeHint();
    }

private:
    /// If so, Qt need not try several in search of a pleasing one.
    bool takesAnyWidth() const { return sizePolicy().horizontalPolicy() == QSizePolicy::Ignored; }

    mutable QString m_text;
    mutable QFont m_font;
    mutable std::map<int, int> m_heights;
};

QLabel *furnished(QLabel *label, const QString &text, const char *role)
{
    label->setTextFormat(Qt::PlainText);
    label->setText(text);
    setRole(label, role);
    return label;
}

} // namespace

void setRole(QWidget *widget, const char *role)
{
    if (!role || widget->property("role") == role)
        return;
    widget->setProperty("role", role);
    if (widget->testAttribute(Qt::WA_WState_Polished)) {
        widget->style()->unpolish(widget);
        widget->style()->polish(widget);
    }
}

QLabel *makeLabel(const QString &text, const char *role)
{
    return furnished(new QLabel, text, role);
}

QLabel *makeParagraph(const QString &text, const char *role)
{
    QLabel *label = furnished(new Paragraph, text, role);
    label->setWordWrap(true);
    label->setMinimumWidth(40);
    return label;
}

QLabel *makePanelText(const char *role)
{
    QLabel *label = makeParagraph({}, role);
    QSizePolicy policy = label->sizePolicy();
    policy.setHorizontalPolicy(QSizePolicy::Ignored);
    label->setSizePolicy(policy);
    return label;
}

void showText(QLabel *label, const QString &text)
{
    label->setText(text);
    label->setHidden(text.isEmpty());
}

QPushButton *makeButton(const QString &text, const char *role)
{
    auto *button = new QPushButton(plainCaption(text));
    button->setAutoDefault(false);
    setRole(button, role);
    return button;
}

QToolButton *makeIconButton(const QString &icon, const QString &name)
{
    auto *button = new QToolButton;
    button->setIcon(theme::icon(icon, theme::Ui::DimText));
    button->setToolTip(name);
    button->setAccessibleName(name);
    setRole(button, "small");
    return button;
}

QScrollArea *makeScroller(QWidget *content)
{
    auto *scroller = new QScrollArea;
    scroller->setWidgetResizable(true);
    scroller->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    scroller->setFocusPolicy(Qt::NoFocus);
    setRole(scroller, "clear");
    setRole(content, "clear");
    scroller->setWidget(content);
    return scroller;
}

void dimColumn(QAbstractItemView &view, int column)
{
    struct Dim : QStyledItemDelegate
    {
        using QStyledItemDelegate::QStyledItemDelegate;

    protected:
        void initStyleOption(QStyleOptionViewItem *option, const QModelIndex &index) const override
        {
            QStyledItemDelegate::initStyleOption(option, index);
            option->palette.setColor(QPalette::Text, theme::colour(theme::Ui::DimText));
        }
    };
    view.setItemDelegateForColumn(column, new Dim(&view));
}

void paintAdvice(QAbstractItemView &view, const QString &advice)
{
    QPainter painter(view.viewport());
    painter.setPen(theme::colour(theme::Ui::DimText));
    painter.drawText(view.viewport()->rect().adjusted(20, 0, -20, 0), Qt::AlignCenter | Qt::TextWordWrap,
                     advice);
}

QString plainTip(const QString &text)
{
    return text.isEmpty() ? text : Qt::convertFromPlainText(text, Qt::WhiteSpaceNormal);
}

QString plainCaption(QString text)
{
    return text.replace(u'&', "&&");
}

void showMessage(QWidget *parent, const QString &title, const QString &text)
{
    QMessageBox box(QMessageBox::NoIcon, title, text, QMessageBox::Ok, parent);
    box.setTextFormat(Qt::PlainText);
    box.exec();
}

std::optional<QPointF> directionOf(int key)
{
    static const std::map<int, QPointF> arrows = {
        {Qt::Key_Left, {-1, 0}}, {Qt::Key_Right, {1, 0}}, {Qt::Key_Up, {0, -1}}, {Qt::Key_Down, {0, 1}}};
    const auto arrow = arrows.find(key);
    return arrow == arrows.end() ? std::nullopt : std::optional(arrow->second);
}

} // namespace sandtable

#include "widgets/controls.h"

#include "widgets/theme.h"

#include <QLabel>
#include <QMessageBox>
#include <QPushButton>
#include <QScrollArea>
#include <QStyle>
#include <QTextDocument>
#include <QToolButton>

namespace sandtable {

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
    auto *label = new QLabel;
    label->setTextFormat(Qt::PlainText);
    label->setText(text);
    setRole(label, role);
    return label;
}

QLabel *makeParagraph(const QString &text, const char *role)
{
    QLabel *label = makeLabel(text, role);
    label->setWordWrap(true);
    label->setMinimumWidth(40);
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
    button->setIcon(theme::icon(icon, theme::dimText));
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

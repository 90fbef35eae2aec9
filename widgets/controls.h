#pragma once

#include <QPointF>
#include <QString>

#include <optional>

class QAbstractItemView;
class QLabel;
class QPushButton;
class QScrollArea;
class QToolButton;
class QWidget;

/// Stock controls, set up to fit the theme and to show the user's text as text.
namespace sandtable {

/// Picks a look from resources/theme.qss.
void setRole(QWidget *widget, const char *role);
QLabel *makeLabel(const QString &text = {}, const char *role = nullptr);
/// It wraps, and never widens its panel.
QLabel *makeParagraph(const QString &text = {}, const char *role = nullptr);
/// One that is given its width, and is quick to change.
QLabel *makePanelText(const char *role = nullptr);
/// Hides the label if there is nothing to say.
void showText(QLabel *label, const QString &text);
QPushButton *makeButton(const QString &text, const char *role = nullptr);
QToolButton *makeIconButton(const QString &icon, const QString &name);
/// Scrolls up and down only.
QScrollArea *makeScroller(QWidget *content);

void dimColumn(QAbstractItemView &view, int column);
/// From its paintEvent(), for a list with nothing in it.
void paintAdvice(QAbstractItemView &view, const QString &advice);

/// For a tooltip, which would otherwise render markup.
QString plainTip(const QString &text);
/// For a button or menu, where & would mark a shortcut.
QString plainCaption(QString text);
void showMessage(QWidget *parent, const QString &title, const QString &text);

/// For an arrow key, with down the screen positive.
std::optional<QPointF> directionOf(int key);

} // namespace sandtable

#pragma once

#include "app/main_window.h"
#include "tests/support/skirmish.h"
#include "widgets/table/map_view.h"

#include <QDialog>

namespace sandtable::test {

/// A DM at the real main window. Mouse and key events go in through the window system.
class Seat
{
public:
    explicit Seat(QSize size = {1500, 950});

    MainWindow &window() { return m_window; }
    Game &game() { return m_window.game(); }
    Projector &projector() { return m_window.projector(); }
    const Battle &battle() { return game().battle(); }
    MapView &map() { return *m_window.findChild<MapView *>(); }
    /// The first with that name.
    const Unit &unit(const QString &name);
    QPointF placeOf(const QString &name) { return unit(name).pose.at.point(); }
    QString log();
    void openExample();

    /// The visible control with that object name. There must be one.
    template <class Control = QWidget>
    Control *find(const QString &name)
    {
        settle();
        for (Control *control : m_window.findChildren<Control *>(name)) {
            if (control->isVisible())
                return control;
        }
        qFatal("No control called %s is showing", qPrintable(name));
    }
    static QDialog *dialog();
    /// Runs `respond` on the next modal dialog, for one that blocks until it is answered.
    void whenAsked(const std::function<void(QDialog &)> &respond);

    // Places are in table inches.
    void moveTo(QPointF at, Qt::KeyboardModifiers modifiers = {});
    void press(QPointF at, Qt::MouseButton button = Qt::LeftButton);
    void release(QPointF at, Qt::MouseButton button = Qt::LeftButton);
    void click(QPointF at, Qt::KeyboardModifiers modifiers = {}, Qt::MouseButton button = Qt::LeftButton);
    void doubleClick(QPointF at);
    void drag(QPointF from, QPointF to);
    void wheel(QPointF at, int notches);

    static void click(QWidget *control, QPoint inside = {});
    /// Replaces what is in the control, and ends with that key.
    static void fill(QWidget *control, const QString &text, Qt::Key end = Qt::Key_Return);
    void pick(const QString &comboBox, const QString &label);
    void clickItem(const QString &tab, const QString &text);
    QWidget *openTab(const QString &tab);
    /// A menu's command, by its text with no &.
    void command(const QString &text);
    void drop(const QMimeData &contents, QPointF at);
    static void key(Qt::Key key, Qt::KeyboardModifiers modifiers = {});
    static void settle();

    /// The colour on the screen at that place.
    QColor colourAt(QPointF at);
    /// The players' window, once it has come to rest.
    QImage playersPicture();

private:
    QPoint pixelOf(QPointF at);

    MainWindow m_window;
};

} // namespace sandtable::test

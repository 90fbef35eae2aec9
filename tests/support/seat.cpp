#include "tests/support/seat.h"

#include <QApplication>
#include <QComboBox>
#include <QDropEvent>
#include <QSignalSpy>
#include <QTabBar>
#include <QTabWidget>
#include <QTreeWidget>
#include <QWheelEvent>

namespace sandtable::test {

Seat::Seat(QSize size)
{
    m_window.resize(size);
    m_window.show();
    if (!QTest::qWaitForWindowActive(&m_window))
        qFatal("The window did not open");
}

const Unit &Seat::unit(const QString &name)
{
    for (const auto &[id, unit] : battle().units()) {
        if (unit->name == name)
            return *unit;
    }
    qFatal("There is no unit called %s", qPrintable(name));
}

QString Seat::log()
{
    const QAbstractItemModel *model = find<QAbstractItemView>("log")->model();
    QStringList lines;
    for (int row = 0; row < model->rowCount(); ++row)
        lines << model->index(row, 1).data().toString();
    return lines.join(u'\n');
}

void Seat::openExample()
{
    click(find("example"));
}

QDialog *Seat::dialog()
{
    settle();
    return qobject_cast<QDialog *>(QApplication::activeModalWidget());
}

void Seat::whenAsked(const std::function<void(QDialog &)> &respond)
{
    auto *watch = new QTimer(&m_window);
    QObject::connect(watch, &QTimer::timeout, watch, [watch, respond] {
        auto *asking = qobject_cast<QDialog *>(QApplication::activeModalWidget());
        if (!asking || !asking->isActiveWindow())
            return;
        watch->stop();
        respond(*asking);
    });
    watch->start(5);
}

void Seat::settle()
{
    // A change starts a timer, which refreshes a panel, which asks for a new layout.
    for (int pass = 0; pass < 4; ++pass) {
        QCoreApplication::processEvents();
        QCoreApplication::sendPostedEvents(nullptr, QEvent::DeferredDelete);
        // With no window manager, nothing gives the focus back when a dialog closes.
        for (QWidget *window : QApplication::topLevelWidgets()) {
            if (qobject_cast<QMainWindow *>(window) && window->isVisible()
                && !QApplication::activeModalWidget() && !QApplication::activePopupWidget())
                window->activateWindow();
        }
        if (QWidget *modal = QApplication::activeModalWidget(); modal && !QApplication::activePopupWidget())
            modal->activateWindow();
    }
}

QPoint Seat::pixelOf(QPointF at)
{
    return map().viewport()->mapTo(&m_window, map().mapFromScene(at));
}

void Seat::moveTo(QPointF at, Qt::KeyboardModifiers modifiers)
{
    QTest::mouseEvent(QTest::MouseMove, m_window.windowHandle(), Qt::NoButton, modifiers, pixelOf(at));
}

void Seat::press(QPointF at, Qt::MouseButton button)
{
    QTest::mousePress(m_window.windowHandle(), button, {}, pixelOf(at));
}

void Seat::release(QPointF at, Qt::MouseButton button)
{
    QTest::mouseRelease(m_window.windowHandle(), button, {}, pixelOf(at));
    settle();
}

void Seat::click(QPointF at, Qt::KeyboardModifiers modifiers, Qt::MouseButton button)
{
    QTest::mouseClick(m_window.windowHandle(), button, modifiers, pixelOf(at));
    settle();
}

void Seat::doubleClick(QPointF at)
{
    QTest::mouseDClick(m_window.windowHandle(), Qt::LeftButton, {}, pixelOf(at));
    settle();
}

void Seat::drag(QPointF from, QPointF to)
{
    press(from);
    moveTo((from + to) / 2);
    moveTo(to);
    release(to);
}

void Seat::wheel(QPointF at, int notches)
{
    const QPoint pixel = map().mapFromScene(at);
    QWheelEvent event(pixel, map().viewport()->mapToGlobal(pixel), {}, {0, 120 * notches}, {}, {},
                      Qt::NoScrollPhase, false);
    QCoreApplication::sendEvent(map().viewport(), &event);
}

void Seat::click(QWidget *control, QPoint inside)
{
    const QPoint place =
        inside.isNull() ? QPoint(std::min(control->width() / 2, 12), control->height() / 2) : inside;
    QTest::mouseClick(control->window()->windowHandle(), Qt::LeftButton, {},
                      control->mapTo(control->window(), place));
    settle();
}

void Seat::fill(QWidget *control, const QString &text, Qt::Key end)
{
    control->setFocus();
    key(Qt::Key_A, Qt::ControlModifier);
    QTest::keyClicks(control, text);
    key(end);
}

void Seat::pick(const QString &comboBox, const QString &label)
{
    auto *box = find<QComboBox>(comboBox);
    box->setFocus();
    const int wanted = box->findText(label);
    box->showPopup();
    box->view()->setCurrentIndex(box->model()->index(wanted, 0));
    QTest::keyClick(box->view(), Qt::Key_Return);
    settle();
}

QWidget *Seat::openTab(const QString &tab)
{
    auto *tabs = m_window.findChild<QTabWidget *>();
    for (int i = 0; i < tabs->count(); ++i) {
        if (tabs->tabText(i) == tab)
            click(tabs->tabBar(), tabs->tabBar()->tabRect(i).center());
    }
    return tabs->currentWidget();
}

void Seat::command(const QString &text)
{
    for (QAction *action : m_window.findChildren<QAction *>()) {
        if (action->text().remove(u'&') == text) {
            action->trigger();
            settle();
            return;
        }
    }
    qFatal("There is no command %s", qPrintable(text));
}

void Seat::drop(const QMimeData &contents, QPointF at)
{
    const QPoint pixel = map().mapFromScene(at);
    QDragEnterEvent enter(pixel, Qt::CopyAction, &contents, Qt::LeftButton, {});
    QDropEvent release(pixel, Qt::CopyAction, &contents, Qt::LeftButton, {});
    QCoreApplication::sendEvent(map().viewport(), &enter);
    QCoreApplication::sendEvent(map().viewport(), &release);
}

void Seat::clickItem(const QString &tab, const QString &text)
{
    QWidget *page = openTab(tab);
    auto *tree = qobject_cast<QTreeWidget *>(page);
    tree = tree ? tree : page->findChild<QTreeWidget *>();
    const QTreeWidgetItem *item = tree->findItems(text, Qt::MatchRecursive).at(0);
    tree->scrollToItem(item);
    click(tree->viewport(), tree->visualItemRect(item).topLeft() + QPoint(50, 10));
}

void Seat::key(Qt::Key key, Qt::KeyboardModifiers modifiers)
{
    QTest::keyClick(QGuiApplication::focusWindow(), key, modifiers);
    settle();
}

QColor Seat::colourAt(QPointF at)
{
    // Baking is spread over frames, so on a slow machine the first is rough.
    QImage last;
    for (QImage next = map().viewport()->grab().toImage(); next != last;
         next = map().viewport()->grab().toImage())
        last = next;
    return last.pixelColor(map().mapFromScene(at));
}

QImage Seat::playersPicture()
{
    Stage &stage = projector().stage();
    if (!QTest::qWaitFor([&] { return !stage.isMoving(); }))
        qFatal("The players' picture never came to rest");
    // Baking is spread over frames, and each that leaves some to do asks for another.
    // A turned picture comes from another thread, a moment later.
    QImage picture;
    QImage before;
    for (QSignalSpy asked(&stage, &Stage::changed); picture.isNull() || picture != before || !asked.isEmpty();
         QTest::qWait(20)) {
        asked.clear();
        before = std::exchange(picture, projector().window().grab().toImage());
    }
    return picture;
}

} // namespace sandtable::test

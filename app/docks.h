#pragma once

#include <QObject>

#include <vector>

class QDockWidget;
class QMainWindow;
class QMenu;
class QWidget;

namespace sandtable {

/// The panels round the map. They can be moved and closed, and are where they were at the next start. They
/// do not float, as one could then stray on to the players' screen.
class Docks : public QObject
{
public:
    explicit Docks(QMainWindow &window);

    /// `size` is across the edge that it stands at.
    void add(const QString &key, const QString &title, QWidget *panel, Qt::DockWidgetArea home, int size);

    void addCommands(QMenu &menu);
    void open(const QString &key);
    void sendHome();

protected:
    bool eventFilter(QObject *watched, QEvent *event) override;

private:
    struct Dock
    {
        QDockWidget *widget;
        Qt::DockWidgetArea home;
        int size;
    };

    QMainWindow &m_window;
    std::vector<Dock> m_docks;
    bool m_placed = false;
};

} // namespace sandtable

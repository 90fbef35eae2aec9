#pragma once

#include <QMenu>
#include <QPointer>

#include <functional>

class QMainWindow;

namespace sandtable {

class ManualWindow;

class HelpMenu : public QMenu
{
    Q_OBJECT

public:
    /// `page` gives the part of the manual that suits what is on show.
    HelpMenu(QMainWindow &window, std::function<QString()> page);

    void showManual();

signals:
    void guideWanted();

private:
    QMainWindow &m_window;
    std::function<QString()> m_page;
    QPointer<ManualWindow> m_manual;
};

} // namespace sandtable

#pragma once

#include <QFrame>

namespace sandtable {

class Documents;

/// What the window shows until a battle is open.
class WelcomePage : public QFrame
{
    Q_OBJECT

public:
    explicit WelcomePage(Documents &documents, QWidget *parent = nullptr);

signals:
    void guideWanted();
    void manualWanted();
};

} // namespace sandtable

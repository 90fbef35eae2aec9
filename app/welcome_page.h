#pragma once

#include <QFrame>

namespace sandtable {

class Documents;

/// What the window shows until a battle is open.
class WelcomePage : public QFrame
{
public:
    explicit WelcomePage(Documents &documents, QWidget *parent = nullptr);
};

} // namespace sandtable

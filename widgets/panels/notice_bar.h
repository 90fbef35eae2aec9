#pragma once

#include <QFrame>

#include <functional>
#include <vector>

class QLabel;

namespace sandtable {

/// News that can wait, with buttons for what may be done about it. It is hidden while there is none.
class NoticeBar : public QFrame
{
public:
    struct Offer
    {
        QString text;
        std::function<void()> act;
    };

    explicit NoticeBar(const QString &name, QWidget *parent = nullptr);

    /// Any button puts the notice away.
    void post(const QString &text, const std::vector<Offer> &offers = {});

private:
    QLabel *m_text;
    QWidget *m_buttons = nullptr;
};

} // namespace sandtable

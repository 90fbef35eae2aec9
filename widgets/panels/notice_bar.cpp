#include "widgets/panels/notice_bar.h"

#include "core/base/tr.h"
#include "widgets/controls.h"

#include <QHBoxLayout>
#include <QLabel>
#include <QPushButton>

namespace sandtable {

NoticeBar::NoticeBar(const QString &name, QWidget *parent)
    : QFrame(parent)
    , m_text(makeParagraph({}, "warning"))
{
    setObjectName(name);
    setRole(this, "notice");
    auto *row = new QHBoxLayout(this);
    row->setContentsMargins(12, 5, 8, 5);
    row->addWidget(m_text, 1);
    hide();
}

void NoticeBar::post(const QString &text, const std::vector<Offer> &offers)
{
    if (isVisible() && m_text->text() == text)
        return;
    if (m_buttons) {
        m_buttons->hide();
        m_buttons->deleteLater();
    }
    m_text->setText(text);
    m_buttons = new QWidget;
    auto *row = new QHBoxLayout(m_buttons);
    row->setContentsMargins({});
    std::vector<Offer> all = offers;
    all.push_back({Tr::tr("Dismiss"), [] {}});
    for (const Offer &offer : all) {
        QPushButton *button = makeButton(offer.text);
        row->addWidget(button);
        connect(button, &QPushButton::clicked, this, [this, act = offer.act] {
            hide();
            act();
        });
    }
    layout()->addWidget(m_buttons);
    show();
}

} // namespace sandtable

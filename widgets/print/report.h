#pragma once

#include "core/view/account.h"
#include "widgets/pictures/pyramid.h"
#include "widgets/print/press.h"

#include <QImage>

namespace sandtable {

/// An after-action report with its pictures, for the page and for the web alike.
struct AfterAction
{
    static constexpr double mapAspect = 1.5;

    QImage mapOf(const Account::Round &round) const;
    void paintStrengths(Press &press, const QRectF &box) const;
    /// What the chart of those counts.
    QString strengthTitle() const;

    Account account;
    Audience audience = Audience::Dm;
    std::map<QString, SharedPyramid> pictures = {}; ///< By name.
};

/// It holds its pictures and styles, and has no script.
QByteArray webPageOf(const AfterAction &report, const QString &title); // report_html.cpp

} // namespace sandtable

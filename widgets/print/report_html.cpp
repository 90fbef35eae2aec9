#include "core/base/tr.h"
#include "widgets/print/output.h"
#include "widgets/print/report.h"

#include <QBuffer>

namespace sandtable {

namespace {

constexpr auto style =
    "body{font:15px/1.45 sans-serif;max-width:60em;margin:2em auto;padding:0 1em;color:#222;background:#fff}"
    "h1{margin-bottom:0}h2{margin-top:1.6em;border-bottom:1px solid #ccc}img{width:100%}"
    "table{border-collapse:collapse}th,td{padding:.15em .9em .15em 0;text-align:left;border-bottom:1px solid "
    "#eee}"
    "th:nth-child(n+3),td:nth-child(n+3){text-align:right}ul{list-style:none;padding:0}";

QString element(const char *tag, const QString &text)
{
    return QString("<%1>%2</%1>\n").arg(tag, text.toHtmlEscaped());
}

QString pictureElement(const QImage &image, const char *format, const QString &description)
{
    QBuffer bytes;
    image.save(&bytes, format, 85);
    return QString("<img alt=\"%1\" src=\"data:image/%2;base64,%3\">\n")
        .arg(description.toHtmlEscaped(), format, bytes.data().toBase64());
}

} // namespace

QByteArray webPageOf(const AfterAction &report, const QString &title)
{
    const Account &account = report.account;
    QString html = "<!DOCTYPE html>\n<html>\n<head>\n<meta charset=\"utf-8\">\n<meta name=\"viewport\" "
                   "content=\"width=device-width\">\n"
        + element("title", title) + element("style", style) + "</head>\n<body>\n";
    html += element("h1", title) + element("p", account.subtitle) + element("h2", report.strengthTitle());
    const QSizeF chart(520, 190);
    html +=
        pictureElement(imageOf([&](Press &press) { report.paintStrengths(press, {{}, chart}); }, chart, 220),
                       "png", report.strengthTitle());

    html += element("h2", Tr::tr("Losses")) + "<table>\n";
    const char *cell = "th";
    for (const QStringList &row : lossRows(account.losses)) {
        html += "<tr>";
        for (const QString &text : row)
            html += element(cell, text);
        html += "</tr>\n";
        cell = "td";
    }
    html += "</table>\n";
    for (const Account::Round &round : account.rounds) {
        html += element("h2", roundText(round.number));
        if (round.map)
            html += pictureElement(report.mapOf(round), "jpeg", Tr::tr("The table as it ended"));
        html += "<ul>\n";
        for (const QString &line : round.log)
            html += element("li", line);
        html += "</ul>\n";
    }
    return (html + "</body>\n</html>\n").toUtf8();
}

} // namespace sandtable

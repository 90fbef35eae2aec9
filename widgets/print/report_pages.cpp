#include "core/base/tr.h"
#include "widgets/pictures/map_file.h"
#include "widgets/print/products.h"
#include "widgets/print/report.h"

#include <QPainter>

#include <array>

namespace sandtable {

namespace {

/// Puts blocks one below another, on as many pages as they need.
class Flow
{
public:
    using Paint = std::function<void(Press &, const QRectF &)>;

    explicit Flow(const QRectF &body)
        : m_body(body)
        , m_y(body.bottom())
    {}

    double width() const { return m_body.width(); }
    double pageHeight() const { return m_body.height(); }

    /// It starts a page unless there is also `followed` room below it.
    void add(double height, Paint paint, double followed = 0)
    {
        if (m_y + height + followed > m_body.bottom()) {
            m_pages.emplace_back();
            m_y = m_body.top();
        }
        m_pages.back().emplace_back(QRectF(m_body.left(), m_y, width(), height), std::move(paint));
        m_y += height;
    }

    void addText(const QString &text, const Press::Type &type, double above = 0, double followed = 0)
    {
        add(
            Press::heightOf(text, width(), type) + above + 2,
            [=](Press &press, const QRectF &box) { press.paragraph(text, box.translated(0, above), type); },
            followed);
    }

    void addHeading(const QString &text, double followed) { addText(text, {12, QFont::Bold}, 14, followed); }

    void addTo(Document &document)
    {
        for (auto &page : m_pages) {
            document.sheets.push_back({[blocks = std::move(page)](Press &press) {
                for (const auto &[box, paint] : blocks)
                    paint(press, box);
            }});
        }
    }

private:
    QRectF m_body;
    double m_y;
    std::vector<std::vector<std::pair<QRectF, Paint>>> m_pages;
};

void addLosses(Flow &flow, const std::vector<Loss> &losses)
{
    flow.addHeading(Tr::tr("Losses"), 40);
    QFont::Weight weight = QFont::Bold;
    for (const QStringList &row : lossRows(losses)) {
        flow.add(12.5, [row, weight](Press &press, const QRectF &box) {
            const std::array edges = {0.0, 0.22, 0.56, 0.67, 0.78, 0.89, 1.0};
            for (std::size_t i = 0; i + 1 < edges.size(); ++i)
                press.line(
                    row.at(static_cast<qsizetype>(i)),
                    box.adjusted(box.width() * edges.at(i), 0, (box.width() * (edges.at(i + 1) - 1)) - 4, 0),
                    {8.5, weight}, i < 2 ? Qt::AlignLeft : Qt::AlignRight);
            press.painter().setPen(QPen(weight == QFont::Bold ? Qt::black : Qt::lightGray, 0.4));
            press.painter().drawLine(box.bottomLeft(), box.bottomRight());
        });
        weight = QFont::Normal;
    }
}

void addRounds(Flow &flow, const std::shared_ptr<const AfterAction> &report)
{
    const double height = std::min({flow.width() / AfterAction::mapAspect, flow.pageHeight() * 0.6, 270.0});
    for (const Account::Round &round : report->account.rounds) {
        flow.addHeading(roundText(round.number), round.map ? height + 6 : 30);
        if (round.map) {
            flow.add(height + 6, [report, &round, height](Press &press, const QRectF &box) {
                press.painter().drawImage(
                    QRectF(box.topLeft(), QSizeF(height * AfterAction::mapAspect, height)),
                    report->mapOf(round));
            });
        }
        for (const QString &line : round.log)
            flow.addText(line, {8});
    }
}

} // namespace

Status addReport(Document &document, const PrintSource &source, const PrintRequest &request,
                 const SharedPyramid &picture)
{
    const auto report = std::make_shared<AfterAction>(
        AfterAction{accountOf(source.campaign, request.audience), request.audience});
    if (picture)
        report->pictures[source.battle().setup().backdrop.picture.name] = picture;
    for (const Account::Round &round : report->account.rounds) {
        if (!round.map || report->pictures.contains(round.map->ground().backdrop.picture.name))
            continue;
        const Result<SharedPyramid> decoded = pyramidOf(round.map->ground().backdrop);
        if (!decoded)
            return decoded.error();
        report->pictures[round.map->ground().backdrop.picture.name] = *decoded;
    }

    Flow flow(document.body());
    const double chartHeight = std::min(180.0, flow.pageHeight() / 2);
    flow.addText(report->account.title, {20, QFont::Bold}, 0, 1);
    flow.addText(report->account.subtitle, {9, QFont::Normal, Press::grey});
    flow.addHeading(report->strengthTitle(), chartHeight);
    flow.add(chartHeight, [report](Press &press, const QRectF &box) { report->paintStrengths(press, box); });
    addLosses(flow, report->account.losses);
    addRounds(flow, report);
    flow.addTo(document);
    document.webPage = [report, title = document.title] { return webPageOf(*report, title); };
    return {};
}

} // namespace sandtable

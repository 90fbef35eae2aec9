#include "widgets/print/sheet_view.h"

#include "core/base/tr.h"
#include "widgets/print/output.h"
#include "widgets/theme.h"

namespace sandtable {

namespace {

constexpr double margin = 16;
constexpr double nameHeight = 22;

} // namespace

SheetView::SheetView(QWidget *parent)
    : QWidget(parent)
{
    setObjectName("sheet");
    setAccessibleName(Tr::tr("Preview"));
    setMinimumSize(420, 320);
    m_resized.setSingleShot(true);
    m_resized.setInterval(80);
    connect(&m_resized, &QTimer::timeout, this, &SheetView::redraw);
}

void SheetView::showSheet(const Document &document, std::size_t sheet, bool seeThrough)
{
    m_sheet = document.sheets.at(sheet);
    m_size = document.page.size();
    m_flipsSideways = flipsSideways(document.page, document.duplex.flip);
    m_seeThrough = seeThrough;
    redraw();
}

void SheetView::showNothing()
{
    m_job.cancel();
    m_sheet = {};
    m_pictures.clear();
    update();
}

QSizeF SheetView::pageRoom(std::size_t pages) const
{
    return {((width() - margin) / static_cast<double>(pages)) - margin, height() - (2 * margin) - nameHeight};
}

void SheetView::redraw()
{
    if (!m_sheet.front)
        return;
    QStringList names = {QString()};
    if (m_sheet.back)
        names = m_seeThrough ? QStringList{Tr::tr("The front, held to the light")}
                             : QStringList{Tr::tr("Front", "of paper"), Tr::tr("Back", "of paper")};
    const double dotsPerInch = pointsPerInch * devicePixelRatio()
        * m_size.scaled(pageRoom(static_cast<std::size_t>(names.size())), Qt::KeepAspectRatio).width()
        / m_size.width();

    const auto draw = [sheet = m_sheet, size = m_size, dotsPerInch, sideways = m_flipsSideways,
                       through = m_seeThrough](const Ticker &ticker) {
        // Twice as fine and then halved, as hairlines and small pictures would otherwise break up.
        const auto picture = [&](const Document::Page &page) {
            const QImage fine = imageOf(page, size, 2 * dotsPerInch);
            return fine.scaled(fine.size() / 2, Qt::IgnoreAspectRatio, Qt::SmoothTransformation);
        };
        std::vector<QImage> pictures = {picture(sheet.front)};
        if (!sheet.back || !ticker(50))
            return pictures;
        const QImage back = picture(sheet.back);
        if (!through) {
            pictures.push_back(back);
            return pictures;
        }
        QPainter light(&pictures.front());
        light.setOpacity(0.45);
        light.drawImage(0, 0, back.mirrored(sideways, !sideways));
        light.end();
        return pictures;
    };
    m_job.start({}, draw, [this, names](std::vector<QImage> pictures) {
        m_pictures = std::move(pictures);
        m_names = names;
        update();
    });
}

void SheetView::resizeEvent(QResizeEvent * /*event*/)
{
    m_resized.start();
}

void SheetView::paintEvent(QPaintEvent * /*event*/)
{
    QPainter painter(this);
    painter.fillRect(rect(), theme::surround);
    painter.setPen(theme::dimText);
    const auto count = static_cast<double>(m_pictures.size());
    for (std::size_t i = 0; i < m_pictures.size(); ++i) {
        const QSizeF size = QSizeF(m_pictures[i].size()) / devicePixelRatio();
        const double left = ((width() + margin - (count * (size.width() + margin))) / 2)
            + (static_cast<double>(i) * (size.width() + margin));
        const QRect place(QPointF(left, (height() - nameHeight - size.height()) / 2).toPoint(),
                          size.toSize());
        painter.drawImage(QRectF(place.topLeft(), size), m_pictures[i]);
        painter.drawText(QRectF(place.left(), place.bottom() + 4, place.width(), nameHeight), Qt::AlignCenter,
                         m_names.value(static_cast<qsizetype>(i)));
    }
}

} // namespace sandtable

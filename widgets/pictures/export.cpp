#include "widgets/pictures/export.h"

#include "core/base/tr.h"
#include "core/storage/files.h"
#include "widgets/paint/table_painter.h"
#include "widgets/pictures/decoding.h"

#include <QRegularExpression>

namespace sandtable {

namespace {

Result<QSize> parseSize(const QString &text)
{
    constexpr int least = 16;
    constexpr int most = 16'384;
    static const QRegularExpression pattern(R"(^\s*([0-9]{1,6})\s*[xX×]\s*([0-9]{1,6})\s*$)");
    const auto match = pattern.match(text);
    const QSize size(match.captured(1).toInt(), match.captured(2).toInt());
    if (size != size.expandedTo({least, least}).boundedTo({most, most}))
        return Error{
            Tr::tr("It is written like 1920x1080, with each side from %1 to %2.").arg(least).arg(most)};
    return size;
}

} // namespace

void editExtentAndSize(Form &form, PictureRequest &request)
{
    form.option("extent", Tr::tr("Showing"), request.extent,
                {{"battle", Tr::tr("The battle")}, {"table", Tr::tr("The whole table")}});
    Field &size =
        form.parsed("size", Tr::tr("Size in pixels"), request.size,
                    QString("%1x%2").arg(request.size.width()).arg(request.size.height()), parseSize);
    for (const char *usual : {"1280x720", "1920x1080", "3840x2160", "7680x4320"})
        size.choices.push_back({usual, usual});
}

Status exportPicture(const TableView &view, const Pyramid *picture, const PictureRequest &request,
                     const QString &path, const Ticker &ticker)
{
    if (!path.endsWith(".png", Qt::CaseInsensitive))
        return Error{Tr::tr("The picture is a PNG, so %1 should end in .png.").arg(path)};
    const QRectF area =
        request.extent == PictureRequest::Extent::Table ? view.table() : withMargin(view.action());
    const QByteArray png = pngOf(renderTable(view, picture, area, request.size));
    if (!ticker(100))
        return cancelled();
    return png.isEmpty() ? Error{Tr::tr("There is not enough memory for a picture of that size.")}
                         : writeFile(path, png);
}

} // namespace sandtable

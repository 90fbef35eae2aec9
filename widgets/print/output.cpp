#include "widgets/print/output.h"

#include "core/base/tr.h"
#include "core/storage/files.h"
#include "widgets/pictures/decoding.h"

#include <QBuffer>
#include <QDir>
#include <QPdfWriter>
#include <QPrinter>
#include <QRegularExpression>
#include <QSet>
#include <QSvgGenerator>
#include <QTemporaryDir>

#include <filesystem>

namespace sandtable {

namespace {

constexpr double pngDotsPerInch = 300;
constexpr double mostPngSide = 12'000;

int percentOf(std::size_t done, std::size_t all)
{
    return static_cast<int>(100 * done / all);
}

Status savePdf(const Document &document, const QString &path, const Ticker &ticker)
{
    QBuffer buffer;
    buffer.open(QIODevice::WriteOnly);
    QPdfWriter writer(&buffer);
    writer.setTitle(document.title);
    writer.setCreator("Sandtable");
    writer.setPageLayout(layoutOf(document.page));
    const Status painted = paintPages(writer, document.pages(), ticker);
    return painted ? writeFile(path, buffer.data()) : painted;
}

QByteArray svgOf(const Document::Page &page, QSizeF size)
{
    QBuffer buffer;
    QSvgGenerator generator;
    generator.setOutputDevice(&buffer);
    generator.setResolution(qRound(pointsPerInch));
    generator.setSize(size.toSize());
    generator.setViewBox(QRectF({}, size));
    generator.setTitle("Sandtable");
    generator.setDescription({});
    QPainter painter(&generator);
    Press press(painter);
    page(press);
    painter.end();
    return buffer.data();
}

/// The DM's pages, left from a longer print, must not pass for part of the players' set.
Status checkNoStrays(const QString &path, const QStringList &paths)
{
    const QFileInfo file(path);
    const QRegularExpression numbered(QRegularExpression::anchoredPattern(
        QRegularExpression::escape(file.completeBaseName()) + "-[0-9]+\\." + file.suffix()));
    QSet<QString> ours;
    for (const QString &page : paths)
        ours << QFileInfo(page).fileName();
    for (const QString &name : paths.size() > 1 ? file.dir().entryList(QDir::Files) : QStringList()) {
        if (numbered.match(name).hasMatch() && !ours.contains(name))
            return Error{Tr::tr("%1 is left from another print, and would pass for a page of this one. "
                                "Delete those pages, or choose another name.")
                             .arg(name)};
    }
    return {};
}

/// They are made in a folder beside their places, and moved only once all are whole.
Status savePageFiles(const Document &document, const QStringList &paths, const Ticker &ticker)
{
    const auto failure = [](const QString &path, const QString &cause) {
        return Error{Tr::tr("Cannot write %1: %2").arg(QDir::toNativeSeparators(path), cause)};
    };
    const QTemporaryDir draft(QFileInfo(paths.front()).dir().filePath(".sandtable-XXXXXX"));
    if (!draft.isValid())
        return failure(paths.front(), draft.errorString());

    const QSizeF size = document.page.size();
    const std::vector<Document::Page> pages = document.pages();
    const double dotsPerInch = std::min(
        pngDotsPerInch, std::floor(mostPngSide * pointsPerInch / std::max(size.width(), size.height())));
    for (std::size_t i = 0; i < pages.size(); ++i) {
        const QFileInfo file(paths[static_cast<qsizetype>(i)]);
        if (file.exists() && (!file.isFile() || !file.isWritable()))
            return failure(file.filePath(), Tr::tr("something that cannot be replaced has that name."));
        if (!ticker(percentOf(i, pages.size())))
            return cancelled();
        const QByteArray bytes = file.suffix().toLower() == u"svg"
            ? svgOf(pages[i], size)
            : pngOf(imageOf(pages[i], size, dotsPerInch));
        if (const Status written = writeFile(draft.filePath(file.fileName()), bytes); !written)
            return written;
    }
    for (const QString &path : paths) {
        std::error_code error;
        std::filesystem::rename(draft.filePath(QFileInfo(path).fileName()).toStdU16String(),
                                path.toStdU16String(), error);
        if (error)
            return failure(path, QString::fromLocal8Bit(error.message()));
    }
    return {};
}

} // namespace

QPageLayout layoutOf(const PageSetup &page)
{
    QPageLayout layout(QPageSize(page.paper, {}, QPageSize::ExactMatch),
                       page.landscape ? QPageLayout::Landscape : QPageLayout::Portrait, {});
    layout.setMode(QPageLayout::FullPageMode);
    return layout;
}

Status paintPages(QPagedPaintDevice &device, const std::vector<Document::Page> &pages, const Ticker &ticker)
{
    const Error refused{Tr::tr("The printer did not take the job.")};
    QPainter painter;
    if (!painter.begin(&device))
        return refused;
    Press press(painter);
    for (std::size_t i = 0; i < pages.size(); ++i) {
        if (!ticker(percentOf(i, pages.size()))) {
            // Or the pages so far would be sent as the painter ends.
            if (auto *printer = dynamic_cast<QPrinter *>(&device))
                printer->abort();
            return cancelled();
        }
        if (i > 0 && !device.newPage())
            return refused;
        painter.setTransform(QTransform::fromScale(device.logicalDpiX() / pointsPerInch,
                                                   device.logicalDpiY() / pointsPerInch));
        pages[i](press);
    }
    return painter.end() ? Status() : refused;
}

QImage imageOf(const Document::Page &page, QSizeF size, double dotsPerInch)
{
    const double scale = dotsPerInch / pointsPerInch;
    QImage image((size * scale).toSize(), QImage::Format_RGB32);
    image.fill(Qt::white);
    QPainter painter(&image);
    painter.scale(scale, scale);
    Press press(painter);
    page(press);
    painter.end();
    image.setDotsPerMeterX(qRound(dotsPerInch / 0.0254));
    image.setDotsPerMeterY(image.dotsPerMeterX());
    return image;
}

Result<QStringList> filesFor(const Document &document, const QString &path)
{
    const QString suffix = QFileInfo(path).suffix();
    if (document.webPage && suffix.toLower() == u"html")
        return QStringList{path};
    if (!QStringList{"pdf", "svg", "png"}.contains(suffix, Qt::CaseInsensitive))
        return Error{(document.webPage ? Tr::tr("%1 should end in .pdf, .html, .svg or .png.")
                                       : Tr::tr("%1 should end in .pdf, .svg or .png."))
                         .arg(QDir::toNativeSeparators(path))};
    const std::size_t count =
        suffix.toLower() == u"pdf" ? 1 : document.sheets.size() * (document.duplex.hasBackPages() ? 2 : 1);
    QStringList paths;
    for (std::size_t page = 1; page <= count; ++page) {
        const QString number = QString::number(page).rightJustified(QString::number(count).size(), u'0');
        paths << (count == 1 ? path : path.chopped(suffix.size() + 1) + u'-' + number + u'.' + suffix);
    }
    return paths;
}

Status saveDocument(const Document &document, const QString &path, const Ticker &ticker)
{
    const Result<QStringList> paths = filesFor(document, path);
    if (!paths)
        return paths.error();
    if (path.endsWith(".html", Qt::CaseInsensitive))
        return writeFile(path, document.webPage());
    if (const Status alone = checkNoStrays(path, *paths); !alone)
        return alone;
    return path.endsWith(".pdf", Qt::CaseInsensitive) ? savePdf(document, path, ticker)
                                                      : savePageFiles(document, *paths, ticker);
}

} // namespace sandtable

#include "widgets/pictures/svg_picture.h"

#include "core/base/tr.h"

#include <QBuffer>
#include <QImageReader>
#include <QPainter>
#include <QSvgRenderer>
#include <QXmlStreamReader>

namespace sandtable {

namespace {

constexpr int mostNesting = 200;

bool staysInside(const QString &reference)
{
    if (!reference.startsWith("data:"))
        return reference.startsWith(u'#');
    // Qt goes by the bytes, and an SVG within an SVG could name files too.
    QByteArray bytes =
        QByteArray::fromBase64(reference.mid(reference.lastIndexOf("base64,") + 7, 200).toLatin1());
    QBuffer buffer(&bytes);
    buffer.open(QIODevice::ReadOnly);
    return QByteArrayList{"png", "jpeg", "webp"}.contains(QImageReader::imageFormat(&buffer));
}

Error namesAFile(const QString &name)
{
    return {Tr::tr("It refers to “%1”, which is not a PNG, JPEG or WebP picture inside it. Embed that, or "
                   "export the map as a PNG.")
                .arg(name.left(60))};
}

Status checkElement(const QXmlStreamReader &xml)
{
    for (const QXmlStreamAttribute &attribute : xml.attributes()) {
        const QString value = attribute.value().trimmed().toString();
        // Qt takes a reference that begins with # for a file's name, if it is on an image.
        const bool inside = staysInside(value) && (xml.name() != u"image" || !value.startsWith(u'#'));
        if (attribute.name() == u"href" && xml.name() != u"a" && !inside)
            return namesAFile(value);
    }
    return {};
}

Status check(const QByteArray &bytes, QStringList &notices)
{
    static const QStringList unsupported = {"clipPath", "mask",   "pattern",  "filter",
                                            "marker",   "symbol", "textPath", "foreignObject"};
    QStringList dropped;
    int depth = 0;
    QXmlStreamReader xml(bytes);
    while (!xml.atEnd()) {
        xml.readNext();
        if (xml.isProcessingInstruction() && xml.processingInstructionTarget() == u"xml-stylesheet")
            return namesAFile(xml.processingInstructionData().toString());
        depth -= xml.isEndElement() ? 1 : 0;
        if (!xml.isStartElement())
            continue;
        if (++depth > mostNesting)
            return Error{Tr::tr("It is nested more than %1 deep.").arg(mostNesting)};
        if (const Status status = checkElement(xml); !status)
            return status;
        if (unsupported.contains(xml.name()) && !dropped.contains(xml.name()))
            dropped << xml.name().toString();
    }
    if (xml.hasError())
        return Error{Tr::tr("It is damaged, at line %1: %2")
                         .arg(QString::number(xml.lineNumber()), xml.errorString())};
    if (!dropped.isEmpty())
        notices
            << Tr::tr(
                   "These parts of the SVG cannot be drawn: %1. If the map looks wrong, export it as a PNG.")
                   .arg(dropped.join(", "));
    return {};
}

} // namespace

bool isSvg(const QByteArray &bytes)
{
    QXmlStreamReader xml(bytes.left(1 << 16));
    return xml.readNextStartElement() && xml.name() == u"svg";
}

Result<QImage> renderSvg(const QByteArray &bytes, int side, QStringList &notices)
{
    if (const Status status = check(bytes, notices); !status)
        return status.error();
    QSvgRenderer svg(bytes);
    const QSize size = svg.viewBoxF().size().scaled(side, side, Qt::KeepAspectRatio).toSize();
    if (!svg.isValid() || svg.viewBoxF().isEmpty() || size.isEmpty())
        return Error{Tr::tr("It is an SVG with nothing that can be drawn.")};
    QImage image(size, QImage::Format_ARGB32_Premultiplied);
    image.fill(Qt::transparent);
    QPainter painter(&image);
    svg.render(&painter);
    painter.end();
    return image;
}

} // namespace sandtable

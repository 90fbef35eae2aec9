#include "tests/support/pdf.h"

#include <QDir>
#include <QPolygonF>
#include <QProcess>
#include <QRegularExpression>
#include <QTemporaryDir>
#include <QTransform>
#include <QXmlStreamReader>

namespace sandtable::test {

namespace {

QList<double> numbersIn(const QString &text)
{
    static const QRegularExpression number(R"(-?[0-9]+\.?[0-9]*(e-?[0-9]+)?)");
    QList<double> numbers;
    for (const QRegularExpressionMatch &match : number.globalMatch(text))
        numbers << match.captured().toDouble();
    return numbers;
}

void addPath(Pdf::Drawing &drawing, const QXmlStreamAttributes &attributes)
{
    // Cairo writes the colour in a style, or as an attribute, by its version.
    static const QRegularExpression fill(R"(fill:(rgb\([^)]*\)))");
    const QString style =
        attributes.value("style").toString() + "fill:" + attributes.value("fill").toString();
    const QList<double> colour = numbersIn(fill.match(style).captured(1));
    const QList<double> m = numbersIn(attributes.value("transform").toString());
    const QTransform transform =
        m.size() == 6 ? QTransform(m[0], m[1], m[2], m[3], m[4], m[5]) : QTransform();

    QRectF box;
    for (const QString &stroke : attributes.value("d").toString().split(u'M', Qt::SkipEmptyParts)) {
        const QList<double> numbers = numbersIn(stroke);
        QPolygonF points;
        for (qsizetype i = 1; i < numbers.size(); i += 2)
            points << transform.map(QPointF(numbers[i - 1], numbers[i]));
        box |= points.boundingRect();
        if (colour.isEmpty() && points.size() == 2)
            drawing.lines << QLineF(points[0], points[1]);
    }
    if (colour.size() == 3)
        drawing.fills.emplace_back(
            QColor(qRound(colour[0] * 2.55), qRound(colour[1] * 2.55), qRound(colour[2] * 2.55)), box);
}

} // namespace

QRectF Pdf::Drawing::boxOf(QColor colour) const
{
    QRectF largest;
    for (const auto &[each, box] : fills) {
        if (each == colour && box.width() * box.height() > largest.width() * largest.height())
            largest = box;
    }
    return largest;
}

QByteArray Pdf::run(const QString &tool, int page, const QStringList &options, const QStringList &after) const
{
    const QStringList range =
        page > 0 ? QStringList{"-f", QString::number(page), "-l", QString::number(page)} : QStringList();
    QProcess process;
    process.start(tool, range + options + QStringList(m_path) + after);
    if (!process.waitForFinished() || process.exitCode() != 0)
        qFatal("%s failed: %s", qPrintable(tool), process.readAllStandardError().constData());
    return process.readAllStandardOutput();
}

int Pdf::pages() const
{
    return qRound(numbersIn(QString(run("pdfinfo", 0, {})).section("Pages:", 1)).at(0));
}

QSizeF Pdf::size() const
{
    const QList<double> numbers = numbersIn(QString(run("pdfinfo", 0, {})).section("Page size:", 1));
    return {numbers.at(0), numbers.at(1)};
}

QString Pdf::text(int page) const
{
    return QString(run("pdftotext", page, {"-raw"}, {"-"})).simplified();
}

QList<Pdf::Word> Pdf::words(int page) const
{
    QList<Word> words;
    QXmlStreamReader xml(run("pdftotext", page, {"-bbox"}, {"-"}));
    while (!xml.atEnd()) {
        if (xml.readNext() != QXmlStreamReader::StartElement || xml.name() != u"word")
            continue;
        const auto at = [attributes = xml.attributes()](const char *x, const char *y) {
            return QPointF(attributes.value(x).toDouble(), attributes.value(y).toDouble());
        };
        words << Word{xml.readElementText(), {at("xMin", "yMin"), at("xMax", "yMax")}};
    }
    return words;
}

Pdf::Drawing Pdf::drawing(int page) const
{
    Drawing drawing;
    QXmlStreamReader xml(run("pdftocairo", page, {"-svg"}, {"-"}));
    while (!xml.atEnd()) {
        if (xml.readNext() != QXmlStreamReader::StartElement)
            continue;
        if (xml.name() == u"defs")
            xml.skipCurrentElement();
        else if (xml.name() == u"path")
            addPath(drawing, xml.attributes());
    }
    return drawing;
}

QImage Pdf::picture(int page, int dotsPerInch) const
{
    return QImage::fromData(run("pdftoppm", page, {"-r", QString::number(dotsPerInch)}));
}

QList<QImage> Pdf::storedImages() const
{
    const QTemporaryDir folder;
    run("pdfimages", 0, {}, {folder.filePath("image")});
    QList<QImage> images;
    for (const QFileInfo &file : QDir(folder.path()).entryInfoList(QDir::Files, QDir::Name))
        images << QImage(file.filePath());
    return images;
}

} // namespace sandtable::test

#include "widgets/theme.h"

#include <QApplication>
#include <QFile>
#include <QPainter>
#include <QPalette>
#include <QSvgRenderer>

namespace sandtable::theme {

namespace {

QByteArray resourceBytes(const QString &path)
{
    QFile file(path);
    return file.open(QIODevice::ReadOnly) ? file.readAll() : QByteArray();
}

} // namespace

void apply(QApplication &application)
{
    QApplication::setStyle("Fusion");
    QPalette palette(text, card, card.lighter(), well, card, text, text, well, panel);
    palette.setColor(QPalette::Highlight, QColor(0x45, 0x4d, 0x5a));
    palette.setColor(QPalette::HighlightedText, Qt::white);
    palette.setColor(QPalette::PlaceholderText, QColor(0x88, 0x8f, 0x99));
    palette.setColor(QPalette::AlternateBase, panel);
    for (const auto role : {QPalette::Text, QPalette::WindowText, QPalette::ButtonText})
        palette.setColor(QPalette::Disabled, role, QColor(0x74, 0x7a, 0x84));
    QApplication::setPalette(palette);
    QFont base = QApplication::font();
    base.setFamilies({"Inter", base.family()});
    base.setPointSizeF(10);
    QApplication::setFont(base);
    application.setStyleSheet(QString::fromUtf8(resourceBytes(":/theme.qss")));
}

QFont font(int pixels, QFont::Weight weight)
{
    QFont font("Inter");
    font.setStyleHint(QFont::SansSerif, QFont::NoSubpixelAntialias);
    font.setPixelSize(pixels);
    font.setWeight(weight);
    return font;
}

QFont scalableFont(const QString &words, int pixels, QFont::Weight weight)
{
    QFont scalable = font(pixels, weight);
    scalable.setHintingPreference(QFont::PreferNoHinting);
    // Shaping swaps in glyphs that a PDF cannot map back to text, so it is kept for scripts that need it.
    if (std::ranges::all_of(words, [](QChar letter) {
            return letter.script() <= QChar::Script_Cyrillic && !letter.isMark() && !letter.isSurrogate();
        }))
        scalable.setStyleStrategy(
            static_cast<QFont::StyleStrategy>(scalable.styleStrategy() | QFont::PreferNoShaping));
    return scalable;
}

QByteArray tintedSvg(const QString &resource, QColor colour)
{
    return resourceBytes(resource).replace("currentColor", colour.name().toLatin1());
}

QIcon icon(const QString &name, QColor colour)
{
    constexpr int size = 72;
    QIcon icon;
    for (const QIcon::Mode mode : {QIcon::Normal, QIcon::Disabled}) {
        QPixmap pixmap(size, size);
        pixmap.fill(Qt::transparent);
        QPainter painter(&pixmap);
        painter.setOpacity(mode == QIcon::Disabled ? 0.3 : 1);
        QSvgRenderer(tintedSvg(":/icons/" + name + ".svg", colour)).render(&painter);
        painter.end();
        icon.addPixmap(pixmap, mode);
    }
    return icon;
}

QColor inkOn(QColor colour)
{
    return qGray(colour.rgb()) > 160 ? well : QColor(Qt::white);
}

QIcon swatch(const QString &colour)
{
    QPixmap pixmap(12, 12);
    pixmap.fill(QColor(colour));
    return pixmap;
}

QColor strengthColour(int percent)
{
    if (percent > 50)
        return good;
    return percent > 25 ? caution : QColor(0xf0, 0x7a, 0x5a);
}

} // namespace sandtable::theme

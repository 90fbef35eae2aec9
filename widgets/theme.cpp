#include "widgets/theme.h"

#include "core/base/resource.h"

#include <QApplication>
#include <QIconEngine>
#include <QPainter>
#include <QPalette>
#include <QPixmapCache>
#include <QSettings>
#include <QSvgRenderer>

#include <array>

namespace sandtable::theme {

namespace {

constexpr auto lightKey = "window/light";

struct Shade
{
    const char *name;
    std::array<QRgb, 2> byLook;
};

constexpr auto shades = std::to_array<Shade>({
    {"window", {0x1d1f23, 0xe9e6df}},    {"edge", {0x15161a, 0xcfcabf}},
    {"panel", {0x25282d, 0xf6f4ef}},     {"bar", {0x2b2f35, 0xedeae3}},
    {"card", {0x30343b, 0xffffff}},      {"well", {0x191b1e, 0xfdfcfa}},
    {"line", {0x454a53, 0xc2bdb1}},      {"hover", {0x3b4049, 0xe0dacc}},
    {"selected", {0x454d5a, 0xd3cdbd}},  {"pressed", {0x4b5360, 0xc5bfaf}},
    {"button", {0x434953, 0xd6d0c2}},    {"buttonHover", {0x505763, 0xc6bfae}},
    {"text", {0xeceae4, 0x24221e}},      {"dimText", {0xaab1bb, 0x5a564d}},
    {"faintText", {0x888f99, 0x757064}}, {"offText", {0x747a84, 0x989386}},
    {"accent", {0xe59233, 0xe8993d}},    {"chart", {0x6fa8dc, 0x2f6cab}},
    {"caution", {0xf2cb5c, 0x7d5600}},   {"error", {0xff9b8a, 0xb3261e}},
    {"notice", {0x3d3623, 0xf8ebc0}},
});

Look &currentLook()
{
    static Look current = QSettings().value(lightKey).toBool() ? Look::Light : Look::Dark;
    return current;
}

/// Tints as it draws, so that an icon follows a change of look and is sharp at any scale.
class TintedIcon : public QIconEngine
{
public:
    TintedIcon(QString name, Ui use)
        : m_name(std::move(name))
        , m_use(use)
    {}

    QIconEngine *clone() const override { return new TintedIcon(m_name, m_use); }

    void paint(QPainter *painter, const QRect &box, QIcon::Mode mode, QIcon::State state) override
    {
        painter->drawPixmap(box, pixmap(box.size() * painter->device()->devicePixelRatio(), mode, state));
    }

    QPixmap pixmap(const QSize &size, QIcon::Mode mode, QIcon::State /*state*/) override
    {
        const QColor tint = colour(mode == QIcon::Disabled ? Ui::OffText : m_use);
        const int side = std::min(size.width(), size.height());
        const QString key = m_name + tint.name() + QString::number(side);
        QPixmap drawn;
        if (!QPixmapCache::find(key, &drawn)) {
            drawn = QPixmap(side, side);
            drawn.fill(Qt::transparent);
            QPainter painter(&drawn);
            QSvgRenderer(tintedSvg(":/icons/" + m_name + ".svg", tint)).render(&painter);
            painter.end();
            QPixmapCache::insert(key, drawn);
        }
        return drawn;
    }

private:
    QString m_name;
    Ui m_use;
};

void applyColours(QApplication &application)
{
    using enum Ui;
    QPalette palette(colour(Text), colour(Card), colour(Hover), colour(Edge), colour(Line), colour(Text),
                     colour(Text), colour(Well), colour(Panel));
    for (const auto &[role, use] : {std::pair(QPalette::Highlight, Selected),
                                    {QPalette::HighlightedText, Text},
                                    {QPalette::PlaceholderText, FaintText},
                                    {QPalette::AlternateBase, Panel},
                                    {QPalette::Link, Chart}})
        palette.setColor(role, colour(use));
    for (const auto role : {QPalette::Text, QPalette::WindowText, QPalette::ButtonText})
        palette.setColor(QPalette::Disabled, role, colour(OffText));
    QApplication::setPalette(palette);
    QString sheet = QString::fromUtf8(resourceBytes(":/theme.qss"));
    for (std::size_t i = 0; i < shades.size(); ++i)
        sheet.replace(QString("@%1@").arg(shades.at(i).name), colour(static_cast<Ui>(i)).name());
    application.setStyleSheet(sheet);
}

} // namespace

QColor colour(Ui use)
{
    return shades.at(static_cast<std::size_t>(use)).byLook.at(static_cast<std::size_t>(look()));
}

Look look()
{
    return currentLook();
}

void setLook(Look look)
{
    currentLook() = look;
    QSettings().setValue(lightKey, look == Look::Light);
    applyColours(*qApp);
}

void apply(QApplication &application)
{
    QApplication::setStyle("Fusion");
    QFont base = QApplication::font();
    base.setFamilies({"Inter", base.family()});
    base.setPointSizeF(10);
    QApplication::setFont(base);
    applyColours(application);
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

QIcon icon(const QString &name, Ui use)
{
    return QIcon(new TintedIcon(name, use));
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

#pragma once

#include <QColor>
#include <QFont>
#include <QIcon>

class QApplication;

namespace sandtable::theme {

enum class Look { Dark, Light };

/// The colours of the DM's panels, which follow the look. resources/theme.qss has them by the same names.
enum class Ui {
    Window,
    Edge,
    Panel,
    Bar,
    Card,
    Well,
    Line,
    Hover,
    Selected,
    Pressed,
    Button,
    ButtonHover,
    Text,
    DimText,
    FaintText,
    OffText,
    Accent,
    Chart,
    Caution,
    Error,
    Notice
};

QColor colour(Ui use);

// The map and the players' screen are the same in either look.
constexpr QColor panel(0x25, 0x28, 0x2d);
constexpr QColor well(0x19, 0x1b, 0x1e);
constexpr QColor text(0xec, 0xea, 0xe4);
constexpr QColor dimText(0xaa, 0xb1, 0xbb);
constexpr QColor chart(0x6f, 0xa8, 0xdc);
constexpr QColor good(0x86, 0xb9, 0x6a);
constexpr QColor caution(0xf2, 0xcb, 0x5c);
constexpr QColor danger(0xb3, 0x26, 0x1e);
constexpr QColor secret(0xb0, 0x4c, 0xe6); ///< Marks what the players are not shown.
constexpr QColor surround(0x15, 0x16, 0x19);
constexpr QColor ground(0xca, 0xc8, 0x9d);
constexpr QColor ink(0x2b, 0x27, 0x1e);

/// As it was last set.
Look look();
/// At once, and for next time.
void setLook(Look look);
void apply(QApplication &application);
QFont font(int pixels, QFont::Weight weight = QFont::Normal);
/// For that text, where it is scaled or may go into a PDF.
QFont scalableFont(const QString &words, int pixels, QFont::Weight weight);
QIcon icon(const QString &name, Ui use = Ui::Text);
/// A built-in SVG that is drawn in `currentColor`, in another colour.
QByteArray tintedSvg(const QString &resource, QColor colour);
QColor strengthColour(int percent);
QIcon swatch(const QString &colour);
/// White or near black, whichever reads on that colour.
QColor inkOn(QColor colour);

} // namespace sandtable::theme

#include "widgets/dialogs/projector_dialogs.h"

#include "core/base/text.h"
#include "core/base/tr.h"
#include "widgets/controls.h"
#include "widgets/forms/form_dialog.h"
#include "widgets/players/corner_pad.h"

#include <QLabel>

namespace sandtable {

namespace {

/// Shows the pattern while the dialog is open, and puts the optics back if it is cancelled.
void openWithPattern(FormDialog *dialog, Projector &projector, Optics before)
{
    projector.window().setShowsPattern(true);
    QObject::connect(dialog, &QDialog::finished, &projector, [&projector, before](int result) {
        projector.window().setShowsPattern(false);
        projector.screens().setOptics(result == QDialog::Accepted ? projector.window().optics() : before);
    });
    dialog->open();
}

/// Returns the screen's own pixels to an inch. The bar is first drawn at `guess` of them.
double askTrueSize(Form &form, double guess, double pixelsAcross)
{
    enum class By { Ruler, Width };
    enum class In { Inches, Centimetres };
    By method = By::Ruler;
    In unit = In::Inches;
    form.option("method", Tr::tr("Measure"), method,
                {{"ruler", Tr::tr("The bar, with a ruler")}, {"width", Tr::tr("The width of the picture")}});
    form.option("unit", Tr::tr("In"), unit, {{"in", Tr::tr("Inches")}, {"cm", Tr::tr("Centimetres")}});
    const double perInch = unit == In::Inches ? 1 : 2.54;
    const double pixels = method == By::Ruler ? guess * PlayersWindow::barLength : pixelsAcross;
    Length measured = inches(perInch * pixels / guess);
    form.amount(method == By::Ruler ? "bar" : "width",
                method == By::Ruler ? Tr::tr("As first shown, the bar is")
                                    : Tr::tr("From edge to edge, it is"),
                measured, inches(perInch * pixels / 1000), inches(perInch * pixels / 4));
    return perInch * pixels / measured.units();
}

} // namespace

void openTrueSizeDialog(Projector &projector, QWidget *parent)
{
    projector.screens().setOn(true);
    PlayersWindow &window = projector.window();
    const Optics before = window.optics();
    const double guess = window.truePixelsPerInch() * window.devicePixelRatio();
    QLabel *result = makeParagraph({}, "dim");
    const auto describe = [=, &window](Form &form) {
        Optics optics = before;
        optics.pixelsPerInch = askTrueSize(form, guess, window.width() * window.devicePixelRatio());
        window.setOptics(optics);
        result->setText(
            Tr::tr("%1 pixels to the inch. The bar on the players’ screen should now be 6″, or 15.24 cm.")
                .arg(numberText(optics.pixelsPerInch)));
    };
    auto *dialog = new FormDialog(
        Tr::tr("True Size"), describe,
        [&projector](const Inputs &) {
            projector.setMode(Framing::Mode::TrueSize);
            return Status();
        },
        parent);
    dialog->addBelow(result);
    openWithPattern(dialog, projector, before);
}

void openKeystoneDialog(Projector &projector, QWidget *parent)
{
    projector.screens().setOn(true);
    PlayersWindow &window = projector.window();
    auto *pad = new CornerPad(window.optics().corners, window.size());
    QObject::connect(pad, &CornerPad::moved, &window, [&window](const Optics::Corners &corners) {
        Optics optics = window.optics();
        optics.corners = corners;
        window.setOptics(optics);
    });
    auto *dialog =
        new FormDialog(Tr::tr("Keystone"), [](Form &) {}, [](const Inputs &) { return Status(); }, parent);
    dialog->addBelow(makeParagraph(
        Tr::tr("Drag the corners until the grid on the table is square and the circle round. The arrows move "
               "the marked corner by a pixel, Space marks the next, and Backspace puts them all back."),
        "dim"));
    dialog->addBelow(pad);
    pad->setFocus();
    openWithPattern(dialog, projector, window.optics());
}

} // namespace sandtable

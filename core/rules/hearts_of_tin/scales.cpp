#include "core/rules/hearts_of_tin/scales.h"

#include "core/base/limits.h"
#include "core/base/text.h"
#include "core/base/tr.h"
#include "core/rules/hearts_of_tin/troops.h"

namespace sandtable::tin {

namespace {

double yardsToAHex(const Setup &setup)
{
    return setup.scale.onGround(setup.gridSquare).distance / yards(1);
}

int menInAFullHex(double yards)
{
    return qRound(yards * (yards < 75 ? 2 : 3));
}

void followWithRatio(Setup &setup)
{
    setup.scale.figureRatio = std::clamp(
        qRound(static_cast<double>(menInAFullHex(yardsToAHex(setup))) / fullHex), 1, limits::figures);
}

} // namespace

void setYardsToAHex(Setup &setup, double yards)
{
    setup.scale.ground = {sandtable::yards(yards / setup.gridSquare.units()), GroundUnit::Yards};
    followWithRatio(setup);
}

void editHexScale(Form &form, Setup &setup)
{
    QString hex = QString::number(qRound(yardsToAHex(setup)));
    Choices choices;
    for (const QString &yards : QStringList{"50", "100", "200", hex}) {
        if (!std::ranges::contains(choices, yards, &Choice::value))
            choices.push_back({yards, Tr::tr("%1 yd").arg(yards)});
    }
    if (form.choice("hex", Tr::tr("A hex is"), hex, choices).given)
        setYardsToAHex(setup, hex.toInt());
    QString minutes = setup.scale.round() == seconds(1200) ? "20" : "15";
    if (form.choice("turn", Tr::tr("A turn is"), minutes,
                    {{"15", durationText(seconds(900))}, {"20", durationText(seconds(1200))}})
            .given)
        setup.scale.unlinkedRound = seconds(60 * minutes.toInt());

    form.section(Tr::tr("Another scale"));
    const Scale before = setup.scale;
    editGroundAndRatio(form, setup.scale);
    if (setup.scale.ground != before.ground && !form.fields().back().given)
        followWithRatio(setup);
}

std::vector<ScaleEffect> hexScaleEffects(const Setup &setup)
{
    const double yards = yardsToAHex(setup);
    return {{Tr::tr("A turn"), durationText(setup.scale.round())},
            {Tr::tr("A hex"), setup.scale.measureText(setup.gridSquare)},
            {Tr::tr("Infantry at best"), setup.scale.onGround(setup.gridSquare * 12).text()},
            {Tr::tr("Men to a figure"), QString::number(setup.scale.figureRatio)},
            {Tr::tr("Men in a full hex"), QString::number(setup.scale.figureRatio * fullHex)},
            {Tr::tr("Men in a deep mass"), numberText(2 * menInAFullHex(100) * std::pow(yards / 100, 2), 0)}};
}

} // namespace sandtable::tin

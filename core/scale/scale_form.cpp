#include "core/scale/scale_form.h"

#include "core/base/limits.h"
#include "core/base/tr.h"

namespace sandtable {

namespace {

Choices groundPresets()
{
    using enum GroundUnit;
    Choices presets;
    for (const Ground ground :
         {Ground{feet(5), Feet}, Ground{feet(10), Feet}, Ground{feet(20), Feet}, Ground{yards(10), Yards},
          Ground{yards(25), Yards}, Ground{yards(50), Yards}, Ground{metres(2), Metres},
          Ground{metres(10), Metres}, Ground{metres(25), Metres}})
        presets.push_back({ground.exactText(), ground.exactText()});
    return presets;
}

void editRatio(Form &form, int &ratio)
{
    Field &field = form.parsed("ratio", Tr::tr("Figure ratio"), ratio, QString("1:%1").arg(ratio),
                               [](const QString &typed) -> Result<int> {
                                   const QString text = typed.trimmed();
                                   const Result<int> count =
                                       parseInteger(text.startsWith("1:") ? text.mid(2) : text);
                                   if (!count || *count < 1 || *count > limits::figures)
                                       return Error{Tr::tr("“%1” is not a ratio such as 1:20.").arg(typed)};
                                   return *count;
                               });
    for (const QString preset : {"1:1", "1:5", "1:10", "1:20", "1:50", "1:100"})
        field.choices.push_back({preset, preset});
}

} // namespace

void editGroundAndRatio(Form &form, Scale &scale)
{
    form.parsed("ground", Tr::tr("One inch is"), scale.ground, scale.ground.exactText(), parseGround)
        .choices = groundPresets();
    editRatio(form, scale.figureRatio);
}

void editScale(Form &form, Scale &scale)
{
    editGroundAndRatio(form, scale);
    form.flag("indoors", Tr::tr("Indoors"), scale.indoors);

    form.section(Tr::tr("Time, range and stacking"));
    std::optional<int> round;
    if (scale.unlinkedRound)
        round = static_cast<int>(scale.unlinkedRound->units());
    form.integer("round", Tr::tr("Seconds a round"), round, 1, 86'400).hint = Tr::tr("follows the ground");
    scale.unlinkedRound = round ? std::optional(seconds(*round)) : std::nullopt;
    form.flag("fixed_casting", Tr::tr("A segment of casting is always 6 s"), scale.fixedCastingTimes);
    form.parsed("range_inch", Tr::tr("A listed inch of range, outdoors"), scale.outdoorRangeInch,
                scale.outdoorRangeInch.exactText(), parseGround);
    form.integer("stack_normal", Tr::tr("Men in a stack at 10 yd"), scale.stackAtTenYards.normal, 1, 10'000);
    form.integer("stack_max", Tr::tr("Most in a tight stack"), scale.stackAtTenYards.most, 1, 10'000);
    form.integer("tight_move", Tr::tr("A tight stack moves (%)"), scale.tightMovePercent, 0, 100);
}

std::vector<ScaleEffect> effectsOf(const Scale &scale, Listed area, Listed range)
{
    const StackLimits stack = scale.stackLimits();
    return {
        {Tr::tr("A round"), durationText(scale.round())},
        {Tr::tr("A 12″ move"), scale.measureText(inches(12))},
        {Tr::tr("A %1″ area").arg(numberText(area.units())), scale.measureText(scale.areaOnTable(area))},
        {Tr::tr("A %1″ range").arg(numberText(range.units())), scale.measureText(scale.rangeOnTable(range))},
        {Tr::tr("Men in a stack"), QString::number(stack.normal)},
        {Tr::tr("Men in a tight stack"), QString::number(stack.most)},
        {Tr::tr("Men along one inch"), QString::number(scale.frontage(inches(1), men(1), false))},
    };
}

} // namespace sandtable

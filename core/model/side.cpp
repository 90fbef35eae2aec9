#include "core/model/side.h"

#include "core/base/tr.h"

#include <array>

namespace sandtable {

Side makeSide(const QString &name, std::size_t place)
{
    // Seven colours against six badges: no two of the sides allowed share both.
    constexpr std::array colours = {"#2d5f9a", "#a23b2a", "#3d7a3f", "#6b4596",
                                    "#b85f12", "#1f7a78", "#3a3d44"};
    constexpr std::size_t badges = 6;
    return {{}, name, colours.at(place % colours.size()), static_cast<Badge>(place % badges)};
}

Choices disclosureChoices()
{
    return {{"unknown", Tr::tr("Unknown")},
            {"name", Tr::tr("Name and count")},
            {"everything", Tr::tr("Everything")},
            {"own", Tr::tr("Their own")}};
}

void editSide(Form &form, Side &side)
{
    form.text("name", Tr::tr("Name"), side.name);
    form.colour("colour", Tr::tr("Colour"), side.colour);
    form.option("shown", Tr::tr("The players see"), side.shown, disclosureChoices());
    form.option("badge", Tr::tr("Badge"), side.badge,
                {{"circle", Tr::tr("Circle")},
                 {"diamond", Tr::tr("Diamond")},
                 {"triangle", Tr::tr("Triangle")},
                 {"square", Tr::tr("Square", "shape")},
                 {"cross", Tr::tr("Cross")},
                 {"ring", Tr::tr("Ring")}});
}

} // namespace sandtable

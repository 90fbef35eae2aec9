#pragma once

#include "core/base/form.h"
#include "core/base/ids.h"

namespace sandtable {

/// Tells sides apart without colour.
enum class Badge { Circle, Diamond, Triangle, Square, Cross, Ring };

/// How much the players are shown of a counter. Their own is shown in full, even in fog.
enum class Disclosure { Unknown, NameAndCount, Everything, Own };

Choices disclosureChoices();

struct Side
{
    SideId id = {};
    QString name = {};
    QString colour = "#2d5f9a";
    Badge badge = Badge::Circle;
    Disclosure shown = Disclosure::NameAndCount;

    bool operator==(const Side &) const = default;
};

/// A side with the colour and badge for its place in the battle, counted from zero.
Side makeSide(const QString &name, std::size_t place);
void editSide(Form &form, Side &side);

} // namespace sandtable

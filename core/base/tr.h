#pragma once

#include <QCoreApplication>

namespace sandtable {

/// The one translation context, so that free functions translate as readily as widgets.
struct Tr
{
    Q_DECLARE_TR_FUNCTIONS(Sandtable)
};

} // namespace sandtable

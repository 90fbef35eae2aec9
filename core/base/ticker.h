#pragma once

#include <functional>

#include "core/base/result.h"
#include "core/base/tr.h"

namespace sandtable {

/// Long work reports its percentage to this, and gives up if the answer is false.
using Ticker = std::function<bool(int percent)>;

inline bool neverStops(int /*percent*/)
{
    return true;
}

/// For a part of the work, which takes it from one percentage to another.
inline Ticker partOf(Ticker whole, int from, int to)
{
    return [whole = std::move(whole), from, to](int percent) {
        return whole(from + ((to - from) * percent / 100));
    };
}

inline Error cancelled()
{
    return {Tr::tr("It was cancelled.")};
}

} // namespace sandtable

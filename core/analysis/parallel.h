#pragma once

#include "core/base/ticker.h"

namespace sandtable {

/// Does one numbered task. It belongs to one thread.
using Worker = std::function<void(int task)>;

/// Shares out the tasks from zero up among a worker on each core, or on so many threads. A worker may ask
/// whether to go on. Only the calling thread calls `ticker`. False if that has cancelled the work.
bool inParallel(int tasks, int threads, const Ticker &ticker,
                const std::function<Worker(const std::function<bool()> &goesOn)> &hire);

} // namespace sandtable

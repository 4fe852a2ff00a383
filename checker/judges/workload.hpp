// The rounds that two judges are compared on, cut into pieces. The cuts depend on the rounds
// alone, so any number of threads or shards sees the same pieces.
#pragma once

#include <cstdint>
#include <functional>

#include "generator/exhaustive.hpp"
#include "generator/generator.hpp"
#include "reference/scanner.hpp"

namespace gallows {

/// Passes its rounds to a sink. Pieces may run at the same time.
using Piece = std::function<void(const BatchSink&)>;

/// Hands out the next piece, or an empty one after the last. It refers to what it was made from.
using Workload = std::function<Piece()>;

Workload generated_workload(const Generator& generator, std::uint64_t rounds);
Workload exhaustive_workload(const Exhaustive& games);
Workload scanned_workload(Scanner& scanner);

}  // namespace gallows

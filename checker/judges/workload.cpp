#include "checker/judges/workload.hpp"

#include <algorithm>
#include <optional>
#include <utility>

namespace gallows {

Workload generated_workload(const Generator& generator, std::uint64_t rounds) {
  return [&generator, left = rounds, next = std::uint64_t{0}]() mutable -> Piece {
    if (left == 0) return nullptr;
    const std::uint64_t size = std::min(left, Generator::block_rounds);
    left -= size;
    return [&generator, block = next++, size](const BatchSink& sink) {
      generator.generate_block(block, size, sink);
    };
  };
}

Workload exhaustive_workload(const Exhaustive& games) {
  return [&games, next = std::size_t{0}]() mutable -> Piece {
    if (next == games.parts()) return nullptr;
    return [&games, part = next++](const BatchSink& sink) { games.generate(part, sink); };
  };
}

Workload scanned_workload(Scanner& scanner) {
  return [&scanner, batch = Batch{}, next = std::size_t{0}]() mutable -> Piece {
    BatchBuffer buffer;
    while (!buffer.full()) {
      if (next == batch.size) {
        const std::optional<Batch> more = scanner.next();
        if (!more) break;
        batch = *more;
        next = 0;
      }
      buffer.add(batch[next++]);
    }
    if (buffer.batch().size == 0) return nullptr;
    return [buffer = std::move(buffer)](const BatchSink& sink) { sink(buffer.batch()); };
  };
}

}  // namespace gallows

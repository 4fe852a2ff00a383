#include "reference/validator.hpp"

#include <algorithm>
#include <tuple>
#include <utility>

namespace gallows {
namespace {

constexpr std::uint64_t most_excess_rounds = 1'000'000;

void sort_by_place(Flaws& flaws) {
  std::stable_sort(flaws.begin(), flaws.end(), [](const Flaw& a, const Flaw& b) {
    return std::tie(a.place.line, a.place.column) < std::tie(b.place.line, b.place.column);
  });
}

}  // namespace

bool Validation::readable() const {
  return std::none_of(flaws.begin(), flaws.end(),
                      [](const Flaw& flaw) { return flaw.kind == FlawKind::unreadable; });
}

bool Validation::fixable() const {
  return std::all_of(flaws.begin(), flaws.end(),
                     [](const Flaw& flaw) { return traits(flaw.kind).fixable; });
}

Validation validate(Stream stream, const Rules& rules, const BatchSink& clean,
                    AtUnreadable policy) {
  const bool may_be_endless = stream.may_be_endless;
  Scanner scanner(std::move(stream), rules, policy);
  Flaws flaws;
  BatchBuffer without_returns;
  bool given_up = false;
  try {
    while (const std::optional<Batch> batch = scanner.next()) {
      if (clean && batch->line_end == LineEnd::crlf) {
        without_returns.assign_without_returns(*batch);
        clean(without_returns.batch());
      } else if (clean) {
        clean(*batch);
      }
      given_up = may_be_endless && scanner.rounds() > rules.max_rounds + most_excess_rounds;
      if (given_up) break;
    }
    scanner.inspect_tail();
  } catch (const UnreadableInput& error) {
    flaws.push_back(error.flaw);
  }
  flaws.insert(flaws.end(), scanner.flaws().begin(), scanner.flaws().end());
  for (Flaw& flaw : flaws) {
    if (given_up && flaw.kind == FlawKind::too_many_rounds)
      flaw.what += "; reading stopped a million rounds later, since a pipe may be endless";
  }
  sort_by_place(flaws);
  return {scanner.rounds(), std::move(flaws)};
}

Validation validate_in_group(Stream stream, const Rules& rules, const GroupRule* group,
                             const BatchSink& clean, AtUnreadable policy) {
  if (group == nullptr) return validate(std::move(stream), rules, clean, policy);
  std::optional<Flaw> first;
  std::uint64_t index = 0;
  const auto inspect = [&](const Batch& batch) {
    if (clean) clean(batch);
    for (std::size_t i = 0; i < batch.size; ++i) {
      std::optional<Flaw> breach = breach_of(*group, batch[i], index++, rules.strokes);
      if (breach && first) ++first->count;
      if (breach && !first) first = std::move(breach);
    }
  };
  Validation result = validate(std::move(stream), rules, inspect, policy);
  if (first) result.flaws.push_back(*first);
  sort_by_place(result.flaws);
  return result;
}

}  // namespace gallows

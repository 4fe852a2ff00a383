#include "reference/validator.hpp"

#include <algorithm>
#include <tuple>
#include <utility>

namespace gallows {
namespace {

constexpr std::uint64_t most_excess_rounds = 1'000'000;

}  // namespace

bool Validation::readable() const {
  return std::none_of(flaws.begin(), flaws.end(),
                      [](const Flaw& flaw) { return flaw.kind == FlawKind::unreadable; });
}

bool Validation::fixable() const {
  return std::all_of(flaws.begin(), flaws.end(),
                     [](const Flaw& flaw) { return traits(flaw.kind).fixable; });
}

Validation validate(Source source, const Rules& rules, const BatchSink& clean,
                    AtUnreadable policy) {
  const bool may_be_endless = source.may_be_endless;
  Scanner scanner(std::move(source), rules, policy);
  Flaws flaws;
  bool given_up = false;
  try {
    while (const std::optional<Batch> batch = scanner.next()) {
      if (clean) clean(*batch);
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
  std::stable_sort(flaws.begin(), flaws.end(), [](const Flaw& a, const Flaw& b) {
    return std::tie(a.place.line, a.place.column) < std::tie(b.place.line, b.place.column);
  });
  return {scanner.rounds(), std::move(flaws)};
}

}  // namespace gallows

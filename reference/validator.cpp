#include "reference/validator.hpp"

#include <algorithm>
#include <tuple>
#include <utility>

namespace gallows {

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
  Scanner scanner(std::move(source), rules, policy);
  Flaws flaws;
  try {
    while (const std::optional<Batch> batch = scanner.next()) {
      if (clean) clean(*batch);
    }
    scanner.inspect_tail();
  } catch (const UnreadableInput& error) {
    flaws.push_back(error.flaw);
  }
  flaws.insert(flaws.end(), scanner.flaws().begin(), scanner.flaws().end());
  std::stable_sort(flaws.begin(), flaws.end(), [](const Flaw& a, const Flaw& b) {
    return std::tie(a.place.line, a.place.column) < std::tie(b.place.line, b.place.column);
  });
  return {scanner.rounds(), std::move(flaws)};
}

}  // namespace gallows

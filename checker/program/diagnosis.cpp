#include "checker/program/diagnosis.hpp"

#include <algorithm>

#include "generator/generator.hpp"
#include "reference/faults/faulty_judge.hpp"
#include "support/text.hpp"

namespace gallows {
namespace {

constexpr std::size_t most_faults = 3;

Faults as_set(const Explanation& explanation) {
  Faults faults{};
  for (const Fault fault : explanation) faults.add(fault);
  return faults;
}

bool fits_all(const Explanation& explanation, const std::vector<const Evidence*>& evidence,
              int strokes) {
  const Faults faults = as_set(explanation);
  return std::ranges::all_of(evidence,
                             [&](const Evidence* each) { return each->fits(faults, strokes); });
}

/// Calls `visit` with each way to extend `chosen` to `size` faults, in the catalogue's order.
template <class Visit>
void combine(Explanation& chosen, std::size_t size, Visit visit) {
  if (chosen.size() == size) {
    visit(chosen);
    return;
  }
  for (std::size_t next = chosen.empty() ? 0 : static_cast<std::size_t>(chosen.back()) + 1;
       next < fault_count; ++next) {
    chosen.push_back(static_cast<Fault>(next));
    combine(chosen, size, visit);
    chosen.pop_back();
  }
}

/// On rounds together, and on each alone.
bool behave_alike(const Explanation& a, const Explanation& b, const Rounds& rounds, int strokes) {
  const auto same_on = [&](const Rounds& file) {
    return faulty_output(as_set(a), strokes, file) == faulty_output(as_set(b), strokes, file);
  };
  return same_on(rounds) &&
         std::ranges::all_of(rounds, [&](const Round& round) { return same_on({round}); });
}

}  // namespace

Evidence::Evidence(const Rounds& input, std::string_view output) : input_(&input) {
  if (output.starts_with(utf8_bom)) output.remove_prefix(utf8_bom.size());
  output = output.substr(0, output.find_last_not_of(" \t\r\n") + 1);
  while (!output.empty()) {
    const std::string_view line = output.substr(0, output.find('\n'));
    output_ += line.substr(0, line.find_last_not_of(" \t\r") + 1);
    output_ += '\n';
    output.remove_prefix(std::min(output.size(), line.size() + 1));
  }
}

bool Evidence::fits(Faults faults, int strokes) const {
  FaultyJudge judge(faults, strokes);
  std::string_view rest = output_;
  std::string printed;
  for (const Round& round : *input_) {
    judge.answer(round, printed);
    if (!rest.starts_with(printed)) return false;
    rest.remove_prefix(printed.size());
    printed.clear();
  }
  return std::ranges::any_of(all_verdicts, [&](Verdict verdict) {
    printed.clear();
    judge.finish(printed, verdict);
    return rest == printed;
  });
}

std::vector<Explanation> explanations(std::vector<const Evidence*> evidence, int strokes) {
  // Nearly every combination fails on a short input, and so never meets a long one.
  std::ranges::stable_sort(evidence, {}, &Evidence::rounds);
  std::vector<Explanation> found;
  for (std::size_t size = 0; size <= most_faults && found.empty(); ++size) {
    Explanation chosen;
    combine(chosen, size, [&](const Explanation& candidate) {
      if (fits_all(candidate, evidence, strokes)) found.push_back(candidate);
    });
  }
  return found;
}

Explanation confirmed(std::vector<Explanation> candidates,
                      const std::vector<const Evidence*>& fresh, int strokes) {
  std::erase_if(candidates,
                [&](const Explanation& each) { return !fits_all(each, fresh, strokes); });
  if (candidates.empty() || fresh.empty()) return {};
  Explanation certain = candidates.front();
  if (candidates.size() == 1) return certain;
  const Rounds rounds = Generator({.rules = {.strokes = strokes}}).generate(2000);
  for (const Explanation& rival : candidates) {
    if (behave_alike(candidates.front(), rival, rounds, strokes)) continue;
    std::erase_if(certain, [&](Fault fault) { return std::ranges::count(rival, fault) == 0; });
  }
  return certain;
}

}  // namespace gallows

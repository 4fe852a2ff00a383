#include "hangman/fuzzing/corpus.hpp"

#include <algorithm>

#include "hangman/fuzzing/exchange.hpp"
#include "reference/validator.hpp"

namespace gallows {
namespace {

constexpr std::size_t most_inputs = 5000;

}  // namespace

std::size_t Corpus::add(const std::vector<std::string>& inputs) {
  std::size_t refused = 0;
  for (const std::string& input : inputs) {
    const std::optional<std::string> clean =
        last_added_.contains(input) ? input : as_legal(input, rules_);
    if (clean && clean->size() <= max_fuzzed_bytes) {
      last_added_[*clean] = ++additions_;
    } else {
      ++refused;
    }
  }
  if (size() > most_inputs) {
    std::vector<std::uint64_t> times;
    times.reserve(size());
    for (const auto& [input, time] : last_added_) times.push_back(time);
    std::ranges::sort(times, std::greater());
    std::erase_if(last_added_,
                  [&](const auto& entry) { return entry.second <= times[most_inputs]; });
  }
  return refused;
}

std::vector<std::string> Corpus::inputs() const {
  std::vector<std::string> inputs;
  inputs.reserve(size());
  for (const auto& [input, time] : last_added_) inputs.push_back(input);
  std::ranges::stable_sort(inputs, {}, &std::string::size);
  return inputs;
}

std::optional<std::string> as_legal(std::string_view input, const Rules& rules) {
  std::string clean;
  const Validation validation =
      validate(text_stream(input), rules, [&](const Batch& batch) { clean += batch.text(); });
  if (!validation.fixable() || clean.empty()) return std::nullopt;
  return clean += terminator_line;
}

}  // namespace gallows

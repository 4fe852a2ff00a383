// Any bytes as an input file. The first byte sets the size of reads, the second the limits.
#include <optional>

#include "fuzz/models.hpp"
#include "fuzz/target.hpp"
#include "reference/answer.hpp"
#include "reference/scanner.hpp"
#include "reference/validator.hpp"

namespace gallows::fuzz {
namespace {

struct Reading {
  Validation validation;
  std::string clean;
  std::string messages;
};

Reading read_strictly(const Stream& source, const Rules& rules) {
  Reading reading;
  reading.validation =
      validate(source, rules, [&](const Batch& batch) { reading.clean += batch.text(); });
  reading.clean += terminator_line;
  for (const Flaw& flaw : reading.validation.flaws) reading.messages += describe(flaw, "") + '\n';
  return reading;
}

std::optional<std::string> lenient_answer(std::string_view text) {
  try {
    return answer_text(read_rounds(text_stream(text)), Rules{}.strokes);
  } catch (const UnreadableInput&) {
    return std::nullopt;
  }
}

void hold_to_the_groups(std::string_view bytes, const Rules& rules, const Validation& plain) {
  const auto flaws_in = [&](const GroupRule& group) {
    return validate_in_group(text_stream(bytes), rules, &group).flaws.size();
  };
  require(flaws_in(group_rules.back()) == plain.flaws.size(), "the last group allows all rounds");
  const std::size_t in_first = flaws_in(group_rules.front());
  require(in_first == plain.flaws.size() || in_first == plain.flaws.size() + 1,
          "a group's rule adds one flaw at most, and hides none");
}

}  // namespace

void run(std::string_view bytes) {
  const std::size_t read_size = 1 + take(bytes, 100);
  const Rules rules = take(bytes, 2) == 0 ? Rules{} : Rules{7, 3, 5, 2};
  const Reading whole = read_strictly(text_stream(bytes), rules);
  const Reading chopped = read_strictly(chopped_stream(bytes, read_size), rules);
  const Validation& result = whole.validation;
  const std::optional<std::string> answer = lenient_answer(bytes);

  require(whole.messages == chopped.messages, "the flaws do not depend on where reads are cut");
  require(result.legal() == model_legal(bytes, rules), "legal means what the format says");
  require(result.readable() == answer.has_value(), "strict and lenient refuse the same files");
  std::string salvaged;
  const Validation skipping = validate(
      chopped_stream(bytes, read_size), rules,
      [&](const Batch& batch) { salvaged += batch.text(); }, AtUnreadable::skip_round);
  salvaged += terminator_line;
  require(skipping.readable() == result.readable(), "skipping a round is always noted");
  require(read_rounds(text_stream(salvaged)).size() == skipping.rounds,
          "what is not skipped is readable");
  if (!answer) return;
  hold_to_the_groups(bytes, rules, result);
  require(salvaged == whole.clean, "nothing is skipped in a readable file");
  require(whole.clean == chopped.clean, "the rounds do not depend on where reads are cut");
  require(!result.legal() || whole.clean == bytes, "a legal file is its own clean form");
  require(result.fixable() == model_legal(whole.clean, rules), "what --fix writes is legal");
  require(lenient_answer(whole.clean) == answer, "the clean form has the same answer");
}

}  // namespace gallows::fuzz

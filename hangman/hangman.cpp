#include "hangman/hangman.hpp"

#include <algorithm>

#include "checker/output/check.hpp"
#include "generator/generator.hpp"
#include "hangman/diagnosis/transcript.hpp"
#include "reference/answer.hpp"
#include "reference/scanner.hpp"
#include "reference/validator.hpp"

namespace gallows {

bool Hangman::is_legal(const Blob& input) const { return validate(input.open(), rules_).legal(); }

Blob Hangman::answer(const Blob& input) const {
  Scanner scanner(input.open(), without_limits(rules_.strokes));
  AnswerWriter writer(rules_.strokes);
  std::string text;
  while (const std::optional<Batch> batch = scanner.next()) text += writer.answer(*batch);
  return text;
}

CheckResult Hangman::check(const TestCase& test, const Blob& output) const {
  if (output == test.answer) return {};
  // The input is needed to say which round a difference is in.
  Check checked =
      gallows::check(test.input.open(), output.open(), std::nullopt, {rules_.strokes, whitespace_});
  if (checked.verdict == Verdict::ac) return {};
  return {checked.verdict, std::move(checked.message), std::move(checked.difference)};
}

/// Most inputs have thousands of rounds; some have few, for what goes wrong at the ends of a file,
/// and some as many as are allowed.
std::optional<Generated> Hangman::generate(const std::string& seed) const {
  Random random("size " + seed);
  std::size_t rounds = 2000;
  if (random.one_in(4)) rounds = random.between<std::size_t>(1, 5);
  if (random.one_in(16)) rounds = Rules{}.max_rounds;
  // Long lines take the place of rounds, so that an input stays within tens of megabytes.
  const std::size_t affordable =
      1 + (std::size_t{32} << 20) / (rules_.max_word + rules_.max_guesses);
  rounds = std::min({rounds, rules_.max_rounds, affordable});
  return Generated{input_text(Generator({rules_, seed}).generate(rounds)), rounds};
}

LenientChecker Hangman::lenient_checker() const {
  return [](const TestCase& test, const Blob& output) {
    return outcomes_named_in(output.text()) == outcomes_named_in(test.answer.text());
  };
}

}  // namespace gallows

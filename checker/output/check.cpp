#include "checker/output/check.hpp"

#include <algorithm>
#include <utility>

#include "reference/answer.hpp"
#include "reference/explain.hpp"
#include "reference/scanner.hpp"
#include "support/text.hpp"

namespace gallows {
namespace {

/// Names a difference that is easy to overlook.
std::string hint(const Difference& difference) {
  const std::string got(trim_end(difference.got, " \t\r"));
  const std::string& expected = difference.expected;
  if (has_utf16_bom(got)) return " (that is UTF-16)";
  const auto same_letter = [](char a, char b) { return to_lower(a) == to_lower(b); };
  if (got != expected &&
      std::equal(got.begin(), got.end(), expected.begin(), expected.end(), same_letter)) {
    return " (letter case matters)";
  }
  return got + '.' == expected ? " (the full stop is missing)" : "";
}

std::string describe(const Mismatch& mismatch, int strokes) {
  const auto& [difference, round] = mismatch;
  const auto shown = [](const std::string& text) {
    return text.empty() ? "the end of the output" : quote(text, 60);
  };
  std::string message = "line " + std::to_string(difference.line);
  if (round) {
    message += ", round " + std::to_string(round->number) + " (word " + quote(round->word) +
               ", guesses " + quote(round->guesses) + ")";
  }
  message += ": expected " + shown(difference.expected) + ", got " + shown(difference.got) +
             hint(difference);
  if (round) message += "; " + deciding_guess(round->word, round->guesses, strokes);
  return message;
}

}  // namespace

Check check(Stream input, Stream output, std::optional<Stream> answer,
            const CheckOptions& options) {
  const std::string answer_name = answer ? answer->name : "";
  Scanner scanner(std::move(input), without_limits(options.strokes));
  AnswerWriter writer(options.strokes);
  Matcher contestant(std::move(output), options.whitespace);
  std::optional<Matcher> jury;
  if (answer) jury.emplace(std::move(*answer), Whitespace::any);

  while (const std::optional<Batch> batch = scanner.next()) {
    writer.play(*batch);
    contestant.match(*batch, writer);
    if (jury) jury->match(*batch, writer);
  }
  contestant.finish();
  if (jury) {
    jury->finish();
    if (const auto& wrong = jury->wrong_text() ? jury->wrong_text() : jury->wrong_spacing()) {
      throw Error("the jury's answer " + answer_name +
                  " is wrong: " + describe(*wrong, options.strokes));
    }
  }

  const auto rejected = [&](Verdict verdict, const Mismatch& mismatch) {
    Difference difference = mismatch.difference;
    if (mismatch.round) difference.input_part = input_text({*mismatch.round});
    return Check{verdict, difference, describe(mismatch, options.strokes), scanner.flaws()};
  };
  if (const auto& wrong = contestant.wrong_text()) return rejected(Verdict::wa, *wrong);
  if (const auto& wrong = contestant.wrong_spacing()) {
    return rejected(Verdict::pe, *wrong);
  }
  return {Verdict::ac, std::nullopt, plural(scanner.rounds(), "round"), scanner.flaws()};
}

}  // namespace gallows

// The jobs on one input: its answer, an output against it, and one of its rounds.
#include "hangman/paste/review.hpp"
#include "reference/answer.hpp"
#include "reference/explain.hpp"
#include "reference/reference_judge.hpp"
#include "reference/validator.hpp"
#include "support/text.hpp"
#include "web/engine/host.hpp"
#include "web/engine/jobs.hpp"

namespace gallows::web {
namespace {

Json round_json(const Round& round) {
  constexpr std::size_t longest = 200;
  const auto cut = [&](const std::string& line) {
    return line.size() > longest ? std::string(first_bytes(line, longest)) + "..." : line;
  };
  return {{"number", round.number}, {"word", cut(round.word)}, {"guesses", cut(round.guesses)}};
}

Json flaw_json(const Flaw& flaw) {
  return {{"line", flaw.place.line},
          {"column", flaw.place.column},
          {"what", shown(flaw.what)},
          {"count", flaw.count},
          {"harm", traits(flaw.kind).harm}};
}

Json example_json(const Example& example) {
  return {{"input", input_text(example.rounds)},
          {"rounds", example.rounds.size()},
          {"expected", shown(example.expected)},
          {"got", shown(example.got)},
          {"isUnanswered", example.is_unanswered},
          {"seenAt", example.seen_at ? Json(*example.seen_at + 1) : Json()}};
}

/// The place counts from 1, and is whatever the user has typed.
Round round_at(const Blob& input, const Json& place) {
  std::uint64_t index = place.is_number_unsigned() ? place.get<std::uint64_t>() - 1 : UINT64_MAX;
  Scanner scanner(input.open(), without_limits(max_strokes));
  while (const std::optional<Batch> batch = scanner.next()) {
    if (index < batch->size) return to_round((*batch)[static_cast<std::size_t>(index)]);
    index -= batch->size;
  }
  throw Error("the input has only " + plural(scanner.rounds(), "round") +
              ", so a place in it is from 1 to " + std::to_string(scanner.rounds()));
}

}  // namespace

Json answer(const Request& request) {
  const Rules rules = request.rules();
  AnswerWriter writer(rules.strokes);
  const Validation result = validate(request.files.at(0).open(), rules, [&](const Batch& batch) {
    write_to_host("clean.in", batch.text());
    write_to_host("answer.txt", writer.answer(batch));
  });
  write_to_host("clean.in", terminator_line);
  Json flaws = Json::array();
  for (const Flaw& flaw : result.flaws) flaws.push_back(flaw_json(flaw));
  return {{"rounds", result.rounds},
          {"readable", result.readable()},
          {"fixable", result.fixable()},
          {"flaws", flaws}};
}

Json review_output(const Request& request) {
  const Rounds input = read_rounds(request.files.at(0).open());
  const Review found = review(input, request.files.at(1).text(), request.rules().strokes);
  Json causes = Json::array();
  for (const Cause& cause : found.causes) causes.push_back(shown(cause.message));
  Json wrong = Json::array();
  for (const auto& [index, expected, got] : found.wrong) {
    wrong.push_back({{"index", index},
                     {"round", index < input.size() ? round_json(input[index]) : Json()},
                     {"expected", shown(expected)},
                     {"got", shown(got)}});
  }
  return {{"verdict", found.is_every_round_right ? "RIGHT" : name(found.verdict)},
          {"message", shown(found.message)},
          {"before", shown(found.before)},
          {"after", shown(found.after)},
          {"remarks", found.remarks},
          {"causes", causes},
          {"wrong", wrong},
          {"wrongInAll", found.wrong_in_all},
          {"example", found.example ? example_json(*found.example) : Json()}};
}

Json play(const Request& request) {
  constexpr std::size_t most_steps = 500;
  const int strokes = request.rules().strokes;
  const Round round = round_at(request.files.at(0), request.fields.at("position"));
  Json steps = Json::array();
  const std::string outcome = replay(round.word, round.guesses, strokes, [&](const Step& step) {
    // A very long game is nearly all repeats, which change nothing.
    const bool repeats = step.move == Move::repeated_hit || step.move == Move::repeated_miss;
    if (repeats && steps.size() >= most_steps) return;
    steps.push_back({{"guess", std::string(1, step.guess)},
                     {"move", name(step.move)},
                     {"board", step.board},
                     {"strokes", step.strokes}});
  });
  return {{"round", round_json(round)},
          {"board", opening_board(round.word)},
          {"losingStroke", strokes},
          {"steps", steps},
          {"verdict", sentence(reference_outcome(round.word, round.guesses, strokes))},
          {"outcome", outcome}};
}

}  // namespace gallows::web

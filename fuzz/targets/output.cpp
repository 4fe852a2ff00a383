// The checker against a plain model of it. The first two bytes choose the input and the size of
// reads; each pair after them is an edit to the right answer, which makes the output.
#include <array>

#include "fuzz/models.hpp"
#include "fuzz/target.hpp"
#include "reference/answer.hpp"

namespace gallows::fuzz {
namespace {

std::string edited(std::string text, std::string_view edits) {
  constexpr std::array<std::string_view, 8> insertions{
      " ", "\t", "\r", "\n", utf8_bom, "\xFF\xFE", "Round 9\n", "You win."};
  while (edits.size() >= 2) {
    const std::size_t at = take(edits, text.size() + 1);
    const std::size_t edit = take(edits, 256);
    if (edit < insertions.size()) {
      text.insert(at, insertions[edit]);
    } else if (edit < 16) {
      text.erase(at, edit == 15 ? text.size() : 1);
    } else {
      text.replace(at, 1, 1, static_cast<char>(edit == 16 ? 0 : edit));
    }
  }
  return text;
}

bool is_accepted_answer(const std::string& input, const std::string& answer) {
  try {
    check(text_stream(input), text_stream(""), text_stream(answer), {});
    return true;
  } catch (const Error&) {
    return false;
  }
}

}  // namespace

void run(std::string_view bytes) {
  Rounds rounds{{1, "a", "a"}, {12, "ab", "a"}, {1, "a", "bcdefgh"}};
  rounds.resize(take(bytes, rounds.size() + 1));
  const std::size_t layout = take(bytes, 200);
  const std::size_t read_size = 1 + layout % 100;
  const std::string input = input_text(rounds);
  const std::string answer = answer_text(rounds, Rules{}.strokes);
  const std::string output = edited(layout < 100 ? answer : with_crlf(answer), bytes);

  for (const Whitespace mode : {Whitespace::strict, Whitespace::trailing, Whitespace::any}) {
    const Check result = check(chopped_stream(input, read_size), chopped_stream(output, read_size),
                               std::nullopt, {.whitespace = mode});
    require(result.verdict == model_verdict(answer, output, mode), "the verdict is the model's");
    require(is_printable_line(result.message), "the message is one printable line");
  }
  require(is_accepted_answer(input, output) ==
              (model_verdict(answer, output, Whitespace::any) == Verdict::ac),
          "a jury's answer must hold the right words");
}

}  // namespace gallows::fuzz

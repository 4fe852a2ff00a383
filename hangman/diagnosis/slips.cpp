#include <fmt/format.h>
#include <boost/algorithm/string/trim.hpp>

#include <algorithm>
#include <set>

#include "hangman/diagnosis/phrases.hpp"
#include "hangman/diagnosis/transcript.hpp"
#include "support/pattern.hpp"
#include "support/text.hpp"

namespace gallows {
namespace {

constexpr std::size_t most_slips = 3;
constexpr std::size_t most_lines = 5000;

/// Collects the first slip of each sort.
class Proofreader {
 public:
  explicit Proofreader(const SourceLines& source) : source_(source) {}

  void read_line(const std::string& line) {
    if (line.empty()) {
      note("blank", 0, "prints a blank line, and the answer has none.");
      return;
    }
    std::vector<Phrase> phrases = phrases_in(line);
    const std::optional<Outcome> mistyped =
        phrases.empty() && awaits_verdict_ ? mistyped_outcome(line) : std::nullopt;
    if (mistyped) phrases = {{0, line.size(), "", mistyped}};
    awaits_verdict_ = !phrases.empty() && phrases.back().is_heading();
    std::string rest;
    std::size_t at = 0;
    for (const Phrase& phrase : phrases) {
      rest += line.substr(at, phrase.start - at);
      at = phrase.end;
      if (phrase.outcome) {
        check_outcome(phrase.text_in(line), *phrase.outcome);
      } else {
        check_heading(phrase.text_in(line), phrase.number);
      }
    }
    rest += line.substr(at);
    if (phrases.size() > 1 && phrases[0].is_heading() && !phrases[1].is_heading())
      note("same line", 0,
           "prints the verdict on the line of the round's number. Each takes a line of its own.");
    if (phrases.size() > 1 && phrases.back().is_heading() &&
        !phrases[phrases.size() - 2].is_heading())
      note("no line end", 0, "does not end the verdict's line, so the next round starts on it.");
    const std::string extra = boost::trim_copy(rest);
    if (!extra.empty()) {
      check_extra(extra);
    } else if (line.starts_with(' ') || line.starts_with('\t')) {
      note("indent", 0, "starts a line with a blank.");
    }
  }

  void count_lines(std::string_view output, const Rounds& rounds, int strokes) {
    const std::vector<Section> sections = sections_of(output);
    if (sections.empty() && outcomes_in(output, rounds.size())) {
      note("no heading", 0, "does not print the line `Round N` before each verdict.");
    }
    if (sections.size() != rounds.size()) return;
    const std::vector<Outcome> right = right_outcomes(rounds, strokes);
    const bool one_for_each = outcomes_in(output, rounds.size()).has_value();
    for (std::size_t i = 0; i < rounds.size(); ++i) {
      const std::vector<Outcome>& outcomes = sections[i].outcomes;
      if (outcomes.empty() && one_for_each) {
        note("order", 0, "prints the verdict before the line `Round N`, which comes first.");
      } else if (outcomes.empty() && !sorts_.contains("extra")) {
        note("no verdict", 0,
             fmt::format("prints no verdict for a round that should have {}.",
                         quote(sentence(right[i]))));
      } else if (outcomes.size() > 1) {
        note("twice", line_that_prints(std::string(sentence(outcomes[1]))),
             fmt::format("prints a second verdict, {}, after {} in one round.",
                         quote(sentence(outcomes[1])), quote(sentence(outcomes[0]))));
      }
      if (sections[i].number != std::to_string(rounds[i].number)) {
        note("number", line_that_prints("Round"),
             fmt::format("prints {} as the number of round {}.", sections[i].number,
                         rounds[i].number));
      }
    }
  }

  Causes finish() && { return std::move(slips_); }

 private:
  void check_extra(const std::string& extra) {
    if (sorts_.contains("extra")) return;
    if (extra == "None") {
      note("extra", source_.find(R"(print\s*\(\s*\w+\s*\()"),
           "prints \"None\", which is what a function gives when it ends without returning a "
           "value.");
      return;
    }
    const std::size_t line = line_that_prints(extra);
    // Several prompts run together, and the line is that of the first.
    const auto literal = search(source_.line(line), R"re(["']\s*([^"'\\]*[^"'\\ ]))re");
    const bool is_first_of_several = literal && extra.starts_with((*literal)[1]) &&
                                     line_that_prints(extra.substr((*literal)[1].size())) > line;
    constexpr std::size_t longest = 60;
    const std::string text = is_first_of_several ? (*literal)[1] : extra;
    note("extra", line,
         fmt::format("prints {}, which is no part of the answer. A judge compares every byte, so "
                     "print no prompts or other text.",
                     quote(text, longest)));
  }

  void check_heading(const std::string& text, const std::string& number) {
    const std::string right = "Round " + number;
    if (text == right) return;
    note("heading", line_that_prints(text),
         fmt::format("prints {} for {}.", quote(text), quote(right)));
  }

  /// Misspelt outcomes share one cause, since they most often share one mistake.
  void check_outcome(const std::string& text, Outcome outcome) {
    const std::string_view right = sentence(outcome);
    if (text == right || !sorts_.emplace(right).second) return;
    const std::string slip = fmt::format("prints {} for {}", quote(text), quote(right));
    if (misspelling_) {
      slips_[*misspelling_].message += " It also " + slip + '.';
    } else if (slips_.size() < most_slips) {
      misspelling_ = slips_.size();
      note("verdict", line_that_prints(text), slip + '.');
    }
  }

  /// By the text up to its first number, which a program is likely to have as a literal.
  std::size_t line_that_prints(const std::string& text) const {
    const auto start = search(text, R"([A-Za-z\x80-\xFF][A-Za-z\x80-\xFF .!]+)");
    if (!start) return 0;
    const std::string literal = "[\"'].*" + literally(boost::trim_copy((*start)[0]).substr(0, 20));
    std::size_t line = source_.find(literal);
    while (search(source_.line(line), R"(\b(stderr|cerr|clog|System\.err)\b)"))
      line = source_.find(literal, line);
    return line;
  }

  void note(const std::string& sort, std::size_t line, const std::string& predicate) {
    if (slips_.size() == most_slips || !sorts_.insert(sort).second) return;
    slips_.push_back(
        source_.cause(CauseKind::output, line, source_.subject(line) + ' ' + predicate));
    if (predicate.find_first_of("\"0123456789") != std::string::npos)
      slips_.back().discreet_message =
          source_.subject(line) + " prints text that the answer does not have.";
  }

  const SourceLines& source_;
  std::set<std::string> sorts_;
  Causes slips_;
  bool awaits_verdict_ = false;
  /// The index of the slip that tells of misspelt outcomes.
  std::optional<std::size_t> misspelling_;
};

}  // namespace

Causes slips_in(std::string_view output, const Rounds& rounds, int strokes,
                const SourceLines& source) {
  output = trim_end(after_utf8_bom(output));
  Proofreader proofreader(source);
  std::string_view rest = output;
  for (std::size_t lines = 0; !rest.empty() && lines < most_lines; ++lines) {
    proofreader.read_line(std::string(trim_end(take_line(rest))));
  }
  proofreader.count_lines(output, rounds, strokes);
  return std::move(proofreader).finish();
}

}  // namespace gallows

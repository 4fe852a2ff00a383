// The slips that an output of any task can show.
#include <fmt/format.h>
#include <boost/algorithm/string/trim.hpp>

#include <algorithm>
#include <charconv>
#include <cmath>
#include <iterator>
#include <set>
#include <sstream>

#include "explain/detectors.hpp"
#include "sandbox/lexer.hpp"
#include "support/pattern.hpp"
#include "support/text.hpp"
#include "task/files/comparison.hpp"

namespace gallows {
namespace {

Words tokens_of(const std::string& text) {
  std::istringstream words(text);
  return {std::istream_iterator<std::string>(words), {}};
}

/// A piece of a string in the source, which the program may print.
struct Phrase {
  std::string text;
  std::size_t line;
};

/// The longest first. A string is cut at its escapes and at its places for values.
std::vector<Phrase> phrases_of(const Code& code) {
  std::vector<Phrase> phrases;
  for_each_token(code.text, syntax_of_file(code.built_name), [&](const Token& token) {
    if (token.kind != Token::Kind::string) return;
    const std::string cut = replace_matches(std::string(token.contents),
                                            R"(\\[ntr]|%[-+ #\d.*lhLz]*[a-zA-Z]|\{[^{}]*\})", "\n");
    for (const Match& piece : search_all(cut, R"([^\n]+)")) {
      const std::string text = boost::trim_copy(piece[0]);
      if (search(text, R"([A-Za-z>?=:\x80-\xFF])")) phrases.push_back({text, token.line});
    }
  });
  std::ranges::stable_sort(phrases, std::greater(),
                           [](const Phrase& phrase) { return phrase.text.size(); });
  return phrases;
}

/// A wrong output that is whole, beside its answer.
class WrongOutput {
 public:
  explicit WrongOutput(const Evidence& evidence)
      : evidence_(evidence),
        answer_(evidence.failing.answer.text()),
        output_(evidence.failure.output),
        expected_(tokens_of(answer_)),
        got_(tokens_of(output_)) {}

  static bool is_in(const Evidence& evidence) {
    const std::uint64_t answer_bytes = evidence.failing.answer.size();
    return evidence.failure.finished() && answer_bytes <= evidence.explainer.most_shown_bytes() &&
           !evidence.failure.is_output_cut;
  }

  Causes spacing() const {
    const std::string glued = fmt::to_string(fmt::join(expected_, ""));
    if (glued != fmt::to_string(fmt::join(got_, ""))) return {};
    if (got_ == expected_)
      return told(0, "Its tokens are right, but the spaces or line breaks between them are not.");
    if (got_.size() < expected_.size())
      return told(
          0, "It prints the right characters, but leaves out spaces or line breaks between them.");
    return told(0, "It prints the right characters, but puts spaces or line breaks among them.");
  }

  Causes letter_case() const {
    if (tokens_of(lower_case(answer_)) != tokens_of(lower_case(output_)) || expected_ == got_)
      return {};
    const auto [right, wrong] = std::ranges::mismatch(expected_, got_);
    const std::size_t line = line_of_phrase_with(*wrong);
    const std::string subject = evidence_.source.subject(line);
    return told(line,
                fmt::format("{} prints {} for {}. Only the letter case is wrong.", subject,
                            quote(*wrong), quote(*right)),
                subject + " prints the right words in the wrong letter case.");
  }

  Causes decimals() const {
    if (expected_.size() != got_.size() || expected_ == got_) return {};
    for (std::size_t i = 0; i < got_.size(); ++i) {
      if (got_[i] != expected_[i] && !is_rounded(expected_[i], got_[i])) return {};
    }
    const auto [right, wrong] = std::ranges::mismatch(expected_, got_);
    return told(0, fmt::format("It prints too few decimals: {} for {}.", *wrong, *right),
                "It prints too few decimals.");
  }

  /// Text that stands in the source is taken out: first by itself, and then with its whole line.
  Causes prompt_or_debug_text() const {
    for (const bool with_its_line : {false, true}) {
      std::string mended = output_;
      std::optional<Phrase> first;
      Words taken_out;
      for (const Phrase& phrase : phrases_of(evidence_.program.code)) {
        if (mended.find(phrase.text) == std::string::npos ||
            answer_.find(phrase.text) != std::string::npos)
          continue;
        taken_out.push_back(phrase.text);
        if (!first || output_.find(phrase.text) < output_.find(first->text)) first = phrase;
        mended = replace_matches(
            mended,
            with_its_line ? "(?m)^.*" + literally(phrase.text) + ".*\n?" : literally(phrase.text),
            "");
      }
      if (!first || !is_right_but_for_blanks(mended)) continue;
      if (some_answer_has(taken_out)) return {};
      return told(first->line,
                  fmt::format("{} prints {}, which is no part of this answer. Without such text, "
                              "this output is right. A judge wants no prompts, labels or debug "
                              "lines.",
                              evidence_.source.subject(first->line), quote(first->text)));
    }
    return {};
  }

  /// Each line of the answer is there, in order. With a short answer that could be chance, so the
  /// lines that are left over must not look like its own.
  Causes extra_lines() const {
    const auto shape_of = [](std::string_view line) {
      return replace_matches(boost::trim_copy(std::string(line)), R"(-?\d+(\.\d+)?)", "0");
    };
    std::set<std::string> shapes;
    for (std::string_view rest = answer_; !rest.empty();) shapes.insert(shape_of(take_line(rest)));
    std::string mended;
    std::string extra;
    for (std::string_view rest = output_; !rest.empty();) {
      const std::string_view line = take_line(rest);
      const bool is_extra = !shapes.contains(shape_of(line));
      if (!is_extra) (mended += line) += '\n';
      if (is_extra && extra.empty()) extra = trim_end(line);
    }
    if (extra.empty() || expected_.empty() || !is_right_but_for_blanks(mended) ||
        some_answer_has({extra}))
      return {};
    return told(0,
                fmt::format("It prints lines that are no part of the answer, such as {}. Without "
                            "them, this output is right.",
                            quote(extra)),
                "It prints lines that are no part of the answer, such as debug output. Without "
                "them, the output is right.");
  }

  Causes wrapped_number() const {
    const auto [right, wrong] = std::ranges::mismatch(expected_, got_);
    if (right == expected_.end() || wrong == got_.end()) return {};
    const std::optional<std::int64_t> wanted = whole_number(*right);
    const std::optional<std::int64_t> printed = whole_number(*wrong);
    if (!wanted || !printed || *printed == *wanted) return {};
    if (*printed != static_cast<std::int32_t>(*wanted) &&
        *printed != static_cast<std::uint32_t>(*wanted))
      return {};
    // A round number is cut to 0, and so is much else.
    if (*printed == 0 || *printed == -1 || (*wanted >= INT32_MIN && *wanted <= INT32_MAX))
      return {};
    const char* const advice = "The value does not fit in an `int`; use a type of 64 bits.";
    Cause cause{CauseKind::memory,
                fmt::format("It prints {} for {}, which is that number cut to 32 bits. {}",
                            *printed, *wanted, advice)};
    cause.discreet_message = fmt::format("It prints the right number, cut to 32 bits. {}", advice);
    return seen_on(SeenOn::counterexample, {cause});
  }

  Causes early_end() const {
    if (got_.size() >= expected_.size()) return {};
    if (got_.empty()) return told(0, "It prints nothing, and ends without an error.");
    // Where a checker decides, a shorter output may be wrong in another way.
    if (!evidence_.failure.difference || !evidence_.failure.difference->got.empty()) return {};
    return told(0,
                fmt::format("Its output is right as far as it goes, but stops after {} of {}.",
                            got_.size(), plural(expected_.size(), "token")),
                "Its output is right as far as it goes, but stops early.");
  }

 private:
  Causes told(std::size_t line, std::string message, std::string discreet_message = "") const {
    Cause cause = evidence_.source.cause(CauseKind::output, line, std::move(message));
    cause.discreet_message = std::move(discreet_message);
    return seen_on(SeenOn::counterexample, {cause});
  }

  bool is_right_but_for_blanks(const std::string& output) const try {
    return tokens_of(output) == expected_ ||
           evidence_.program.task->check(evidence_.failing, output).verdict != Verdict::wa;
  } catch (const JuryError&) {
    return false;
  }

  /// Text that another input calls for is printed by a mistake in the logic, and is no prompt.
  bool some_answer_has(const Words& texts) const try {
    constexpr std::size_t enough_bytes = 1 << 16;
    constexpr int fresh_inputs = 20;
    const auto has_one = [&](const Blob& answer) {
      const std::string start = answer.text(enough_bytes);
      return std::ranges::any_of(
          texts, [&](const std::string& text) { return start.find(text) != std::string::npos; });
    };
    const Task& task = *evidence_.program.task;
    if (std::ranges::any_of(task.tests(), has_one, &TestCase::answer)) return true;
    for (int i = 0; task.tests().empty() && i < fresh_inputs; ++i) {
      const std::optional<Generated> fresh = task.generate(fmt::format("answer {}", i));
      if (fresh && has_one(task.answer(fresh->input))) return true;
    }
    return false;
  } catch (const JuryError&) {
    return false;
  }

  /// 0 unless just one line has it.
  std::size_t line_of_phrase_with(const std::string& token) const {
    std::set<std::size_t> lines;
    for (const Phrase& phrase : phrases_of(evidence_.program.code)) {
      if (std::ranges::count(tokens_of(phrase.text), token) > 0) lines.insert(phrase.line);
    }
    return lines.size() == 1 ? *lines.begin() : 0;
  }

  static std::optional<std::int64_t> whole_number(const std::string& token) {
    std::int64_t number = 0;
    const auto [end, error] = std::from_chars(token.data(), token.data() + token.size(), number);
    return error == std::errc() && end == token.data() + token.size() ? std::optional(number)
                                                                      : std::nullopt;
  }

  /// The place of a number's last digit, as a power of ten.
  static std::optional<int> last_place_of(const std::string& token) {
    const auto parts = search(token, R"(^[-+]?\d+(?:\.(\d*))?(?:[eE]([-+]?\d{1,3}))?$)");
    if (!parts) return std::nullopt;
    return ((*parts)[2].empty() ? 0 : std::stoi((*parts)[2])) -
           static_cast<int>((*parts)[1].size());
  }

  static bool is_rounded(const std::string& expected, const std::string& got) {
    const std::optional<int> right_place = last_place_of(expected);
    const std::optional<int> place = last_place_of(got);
    const std::optional<double> right = number_of_token(expected);
    const std::optional<double> given = number_of_token(got);
    if (!right_place || !place || !right || !given || *place <= *right_place) return false;
    // A short whole number may come of a division of integers.
    if (!search(got, R"(\.|\d{6})")) return *given == *right;
    return std::abs(*given - *right) <= 0.501 * std::pow(10.0, *place);
  }

  const Evidence& evidence_;
  std::string answer_;
  const std::string& output_;
  Words expected_;
  Words got_;
};

}  // namespace

Causes detect_slip_in_form(Evidence& evidence) {
  if (!WrongOutput::is_in(evidence)) return {};
  const WrongOutput output(evidence);
  for (const auto slip : {&WrongOutput::spacing, &WrongOutput::letter_case, &WrongOutput::decimals,
                          &WrongOutput::prompt_or_debug_text, &WrongOutput::extra_lines}) {
    if (Causes causes = (output.*slip)(); !causes.empty()) return causes;
  }
  return {};
}

Causes detect_wrapped_number(Evidence& evidence) {
  return WrongOutput::is_in(evidence) ? WrongOutput(evidence).wrapped_number() : Causes();
}

Causes detect_early_end(Evidence& evidence) {
  return WrongOutput::is_in(evidence) ? WrongOutput(evidence).early_end() : Causes();
}

}  // namespace gallows

#include "report/words/findings.hpp"

#include <fmt/format.h>
#include <boost/algorithm/string/trim.hpp>

#include <algorithm>

#include "explain/edits/diff.hpp"
#include "support/pattern.hpp"
#include "support/text.hpp"
#include "support/unicode.hpp"

namespace gallows {

std::string first_lines(std::string_view text, std::size_t lines) {
  constexpr std::size_t longest = 200;
  std::string kept;
  for (; !text.empty() && lines > 0; --lines) {
    const std::string_view line = take_line(text);
    kept += std::string(first_bytes(line, longest)) + (line.size() > longest ? "...\n" : "\n");
  }
  return text.empty() ? kept : kept + "...";
}

namespace {

std::string numbered_line(std::string_view source, std::size_t number) {
  std::string_view line;
  for (std::size_t i = 0; i < number && !source.empty(); ++i) line = take_line(source);
  return fmt::format("{:>4} | {}", number, first_lines(boost::trim_copy(std::string(line)), 1));
}

/// A replay, with the middle of each long run of the same guess left out.
std::string folded_play(std::string_view play) {
  std::vector<std::string> lines;
  while (!play.empty()) lines.emplace_back(take_line(play));
  const auto differ = [](const std::string& a, const std::string& b) {
    return replace_matches(a, R"(^\d+ +)", "") != replace_matches(b, R"(^\d+ +)", "");
  };
  std::string text;
  for (auto first = lines.begin(); first != lines.end();) {
    auto last = std::adjacent_find(first, lines.end(), differ);
    if (last == lines.end()) --last;
    const bool is_long = last - first > 2;
    text += *first + '\n';
    if (is_long) text += fmt::format("... the same {} times more\n", last - first);
    first = is_long ? last + 1 : first + 1;
  }
  return text;
}

void add_counterexample(const Counterexample& example, const Causes& causes,
                        std::vector<Finding>& found) {
  found.push_back(
      {example.minimal ? "Smallest failing input" : "Failing input", example.input.one_line});
  if (!example.origin.empty()) found.push_back({"From", example.origin});
  if (!example.checker_message.empty()) {
    found.push_back({"One right output", first_lines(example.expected, 5), false});
    found.push_back(
        {"Got", example.got.empty() ? "(nothing)" : first_lines(example.got, 5), false});
    found.push_back({"Reason", example.checker_message});
  }
  if (!example.expected_line.empty()) {
    found.push_back({"Expected", example.expected_line, false});
    found.push_back({"Got", example.got_line, false});
  }
  if (example.nearest_passing) found.push_back({"Passes", example.nearest_passing->one_line});
  // A fault's sentence says enough, and for most other causes the game is not what is wrong.
  const bool game_needs_showing =
      causes.empty() || (causes.front().kind == CauseKind::rule && causes.front().fault.empty());
  if (game_needs_showing && !example.working.empty() && example.expected_line.starts_with("You")) {
    found.push_back({"Right play", first_lines(folded_play(example.working), 100), false});
  }
}

}  // namespace

std::vector<Finding> cause_findings(const Causes& causes, const Sources& sources) {
  std::vector<Finding> found;
  for (const Cause& cause : causes) {
    const std::string name = cause.fault.empty() ? "" : fmt::format(" [{}]", cause.fault);
    found.push_back({found.empty() ? "Cause" : "and", cause.message + name});
    if (cause.line != 0 && sources.contains(cause.file))
      found.push_back({"", numbered_line(sources.at(cause.file), cause.line), false});
  }
  return found;
}

std::string place_of_fix(const SolutionResult& solution) {
  const Fix& fix = solution.fix.value();
  std::vector<std::string> numbers;
  for (const ChangedLines& change : changes_in(fix.hunks))
    numbers.push_back(std::to_string(change.number));
  const bool is_in_its_file = std::filesystem::path(solution.path).filename() == fix.file;
  return fmt::format("line{} {}{}", numbers.size() > 1 ? "s" : "", some_of(numbers, ", ", 5),
                     is_in_its_file ? "" : " of " + fix.file);
}

std::string changed_lines(std::string_view hunks) {
  constexpr std::size_t most_lines = 30;
  std::vector<std::string> texts;
  for (const ChangedLines& change : changes_in(replace_matches(std::string(hunks), "\t", "    "))) {
    std::size_t indent = SIZE_MAX;
    for (const std::string& line : change.lines)
      indent = std::min(indent, line.find_first_not_of(' ', 1));
    std::string& text = texts.emplace_back();
    for (const std::string& line : change.lines)
      text += fmt::format("{} {}\n", line.front(), line.substr(std::min(indent, line.size())));
  }
  return first_lines(fmt::to_string(fmt::join(texts, "  ...\n")), most_lines);
}

std::vector<Finding> fix_findings(const SolutionResult& solution) {
  const Fix& fix = solution.fix.value();
  return {{"Fix", fmt::format("With this change to {}, it passes {}:", place_of_fix(solution),
                              fix.passed)},
          {"", replace_matches(changed_lines(fix.hunks), "(?m)^(.)", R"(  \1)"), false}};
}

std::vector<Finding> findings(const SolutionResult& solution) {
  const auto& [flaky, example, causes, hint, errors] = solution.explanation;
  std::vector<Finding> found = cause_findings(causes, solution.sources);
  if (!solution.note.empty()) found.push_back({"Note", solution.note});
  const bool wrong_output =
      example && !(example->expected_line.empty() && example->checker_message.empty());
  // With no input to show, this alone tells where the output goes wrong.
  const bool tells_the_difference =
      !example && !flaky && (solution.verdict == Verdict::wa || solution.verdict == Verdict::pe);
  if (!solution.tests.empty() && solution.verdict != Verdict::ac && !wrong_output &&
      !solution.message.empty() && (causes.empty() || tells_the_difference)) {
    found.push_back({"Reason", solution.message});
  }
  if (wrong_output && causes.empty() && hint.empty()) found.push_back({"Cause", "not found"});
  if (flaky) {
    found.push_back({"Flaky",
                     "the same input does not fail the same way each time; look for randomness, "
                     "timing or, in C and C++, memory that is never set"});
  }
  if (example) add_counterexample(*example, causes, found);
  if (!hint.empty()) found.push_back({"Hint", hint});
  const bool stderr_is_explained =
      has_kind(causes, CauseKind::memory) || has_kind(causes, CauseKind::exception) ||
      has_kind(causes, CauseKind::file) || has_kind(causes, CauseKind::uninitialised);
  if (!solution.details.empty() && !stderr_is_explained) {
    found.push_back({solution.verdict == Verdict::ce ? "Compiler" : "Stderr",
                     first_lines(solution.details, 20), false});
  }
  if (solution.fix) std::ranges::copy(fix_findings(solution), std::back_inserter(found));
  return found;
}

std::string findings_text(const std::vector<Finding>& findings, std::size_t width) {
  constexpr std::size_t indent = 27;
  constexpr std::size_t narrowest = 20;
  std::string text;
  for (const auto& [label, lines, is_prose] : findings) {
    const bool wraps = is_prose && width >= indent + narrowest;
    const std::string shown =
        wraps ? fmt::to_string(fmt::join(wrap(lines, width - indent), "\n")) : lines;
    std::string block = printable_lines(shown, std::string(indent, ' '));
    if (!block.empty()) text += block.replace(2, label.size(), label);
  }
  return text;
}

}  // namespace gallows

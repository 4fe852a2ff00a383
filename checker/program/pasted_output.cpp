#include "checker/program/pasted_output.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "checker/program/echo.hpp"
#include "support/pattern.hpp"
#include "support/printable.hpp"
#include "support/text.hpp"

namespace gallows {
namespace {

/// A shell's prompt, or what an IDE shows before a run. All that comes before it is theirs too.
constexpr const char* opening_line =
    R"(^(?:\(\w+\) )?(?:(?:PS |")?(?:[A-Za-z]:\\|/\w+/)|[\w.-]+@[\w.-]+[ :]|[\w.-]+:\S* \w+\$|[$%] |>>>)|^=+ RESTART: |^\[Running\]|^run:\s*$)";

/// What IDEs print after a run.
constexpr const char* closing_line =
    R"((?i)^(?:-{8,}\s*$|(?:\.\.\.)?(?:process|program) (?:finished|exited|returned|ended)|=== code ex|\[done\]|build successful))";

/// An IDE prints this, and so does a program that calls system("pause").
constexpr const char* pause_line =
    R"((?i)^(?:press (?:any key|enter)|presione una tecla|請按任意鍵|请按任意键))";

bool is_an_answer(std::string_view line) {
  return search(line, R"((?i)round\W*\d|you\W*(win|lose|chick))").has_value();
}

std::string cut_short(std::string_view line) {
  constexpr std::size_t longest = 60;
  line = line.substr(0, line.find('\r'));
  return fmt::format("\"{}\"{}", printable(first_bytes(line, longest)),
                     line.size() > longest ? "..." : "");
}

/// Where a program's own lines lie in the output.
struct Run {
  std::size_t start = 0;
  std::size_t end = std::string_view::npos;
  bool has_answers = false;
  /// The last line before it.
  std::string_view opening = {};
};

/// Those with any answers or, if there are none, the last that was started.
std::vector<Run> runs_in(std::string_view output) {
  std::vector<Run> runs(1);
  for (std::string_view rest = output; !rest.empty();) {
    const std::size_t at = output.size() - rest.size();
    const std::string_view line = take_line(rest);
    if (line.empty()) continue;
    Run& run = runs.back();
    const bool is_plain = line.starts_with("Round ") || line.starts_with("You ");
    const bool opens = !is_plain && search(line, opening_line);
    const bool closes =
        !is_plain && (search(line, closing_line) || (run.has_answers && search(line, pause_line)));
    if (opens || closes) run.end = std::min(run.end, at);
    if (opens) {
      runs.push_back({.start = output.size() - rest.size(), .opening = line});
    } else if (!run.has_answers && run.end == std::string_view::npos) {
      run.has_answers = is_plain || is_an_answer(line);
    }
  }
  // A prompt at the very end has started nothing.
  if (runs.size() > 1 && runs.back().start == output.size()) runs.pop_back();
  const Run last = runs.back();
  std::erase_if(runs, [](const Run& run) { return !run.has_answers; });
  return runs.empty() ? std::vector{last} : runs;
}

void remark_on_lines(std::string_view shown, std::string_view all, TidiedOutput& output) {
  all = trim_end(all);
  const auto others = static_cast<std::size_t>(std::ranges::count(all, '\n'));
  output.remarks.push_back(fmt::format("The output has {}, as a console adds. That was left out{}.",
                                       cut_short(shown),
                                       others == 0 ? "" : ", with " + plural(others, "more line")));
}

void read_what_follows(std::string_view after, TidiedOutput& output) {
  std::string_view lines =
      after.substr(std::min(after.size(), after.find_first_not_of("- \t\r\n")));
  if (lines.empty()) return;
  const std::string_view first = take_line(lines);
  remark_on_lines(first, after, output);
  if (search(first, pause_line))
    output.remarks.back() += " If the program prints it, as system(\"pause\") does, it must not.";
  const auto status = search(
      after, R"((?i)(?:process returned|return value|exit code:?|exited with code)[ =](-?\d+))");
  if (status && (*status)[1] != "0")
    output.crash = fmt::format(
        "The console says that it ended with status {}. A judge takes any but 0 for a crash.",
        (*status)[1]);
}

/// Whether its rounds are the last of the input's, and not the first.
bool lacks_its_start(std::string_view output, const Rounds& input) {
  constexpr std::size_t enough_to_tell = 10;
  std::vector<std::string_view> numbers;
  while (!output.empty()) {
    const std::string_view line = take_line(output);
    if (line.starts_with("Round ")) numbers.push_back(line.substr(6, line.find('\r') - 6));
  }
  const auto is_number_of = [](std::string_view number, const Round& round) {
    return number == std::to_string(round.number);
  };
  return numbers.size() >= enough_to_tell && numbers.size() + enough_to_tell <= input.size() &&
         std::equal(numbers.rbegin(), numbers.rend(), input.rbegin(), is_number_of) &&
         !std::equal(numbers.begin(), numbers.end(), input.begin(), is_number_of);
}

}  // namespace

TidiedOutput tidied(std::string_view output, const Rounds& input) {
  TidiedOutput result;
  std::string all(output);
  if (output.find('\n') == std::string_view::npos && std::ranges::count(output, '\r') > 1) {
    std::ranges::replace(all, '\r', '\n');
    result.remarks.emplace_back(
        "The output's lines end with CR alone, which a judge does not take for a line end.");
  }
  const std::vector<Run> runs = runs_in(all);
  const Run& run = runs.back();
  if (runs.size() > 1)
    result.remarks.push_back(
        fmt::format("The output has {} runs. The last was taken.", runs.size()));
  if (run.start > 0)
    remark_on_lines(run.opening, std::string_view(all).substr(0, run.start), result);
  if (run.end < all.size()) read_what_follows(std::string_view(all).substr(run.end), result);
  result.text = all.substr(run.start, run.end - run.start);

  if (std::optional<Unechoed> unechoed = without_echo(result.text, input)) {
    result.text = std::move(unechoed->text);
    if (unechoed->is_tangled) {
      result.obstacle = unechoed->remark;
    } else {
      result.remarks.push_back(unechoed->remark);
    }
  }
  if (search(result.text, R"((?m)^(#include *<|import \w|def \w+\(|public class ))")) {
    result.obstacle = "This looks like a program's source, and not what it printed.";
  } else if (lacks_its_start(result.text, input)) {
    result.obstacle =
        "The first rounds are missing, as when a console keeps only its last lines. Send the "
        "output to a file, with > output.txt.";
  }
  return result;
}

}  // namespace gallows

#include "cli/options.hpp"

#include <sched.h>

#include <charconv>
#include <utility>

#include "checker/output/matcher.hpp"
#include "support/text.hpp"

namespace gallows::cli {
namespace {

Option report_option(std::string name, const std::string& what) {
  return {.name = std::move(name),
          .value = "FILE",
          .help = "write " + what + "; - puts it on stdout",
          .heading = "Reports"};
}

}  // namespace

Options join(std::initializer_list<Options> groups) {
  Options all;
  for (const Options& group : groups) all.insert(all.end(), group.begin(), group.end());
  return all;
}

Options under(std::string_view heading, Options options) {
  for (Option& option : options) option.heading = heading;
  return options;
}

Option output_option(std::string help) {
  return {
      .name = "output", .value = "FILE", .help = std::move(help), .fallback = "-", .letter = 'o'};
}

Option whitespace_option() {
  return {"whitespace",
          "W",
          "how far an output's spaces and line ends may differ",
          "trailing",
          {whitespace_names.begin(), whitespace_names.end()}};
}

Option json_option() { return report_option("json", "a JSON report"); }
Option junit_option() { return report_option("junit", "a JUnit XML report"); }
Option html_option() { return report_option("html", "a report for a browser"); }

Option strokes_option() {
  return {"strokes", "N", "how many wrong letters lose a game, 1 to 25",
          std::to_string(Rules{}.strokes)};
}

int strokes(const Arguments& arguments) {
  return static_cast<int>(arguments.integer("strokes", 1, max_strokes));
}

int strokes_for(const std::string& input, const Arguments& arguments) {
  const std::optional<Rules> stated = arguments.has("strokes") ? std::nullopt : rules_beside(input);
  return stated ? stated->strokes : strokes(arguments);
}

Options rule_options() {
  const Rules usual;
  return under("Hangman's rules",
               {strokes_option(),
                {"max-word", "N", "most letters in a word", std::to_string(usual.max_word)},
                {"max-guesses", "N", "most guesses in a round", std::to_string(usual.max_guesses)},
                {"max-rounds", "N", "most rounds in a file", std::to_string(usual.max_rounds)}});
}

GivenRules given_rules(const Arguments& arguments) {
  const auto limit = [&](const std::string& option,
                         std::size_t most) -> std::optional<std::size_t> {
    if (!arguments.has(option)) return std::nullopt;
    return arguments.integer(option, 1, most);
  };
  GivenRules given;
  if (arguments.has("strokes")) given.strokes = strokes(arguments);
  given.max_word = limit("max-word", max_line_bytes);
  given.max_guesses = limit("max-guesses", max_line_bytes);
  given.max_rounds = limit("max-rounds", max_round_number);
  return given;
}

Rules rules(const Arguments& arguments) { return given_rules(arguments).over({}); }

Option encoding_option() {
  return {"encoding", "NAME", "for names and sources that are not UTF-8: big5 or gbk, say"};
}

Encoding encoding(const Arguments& arguments) {
  return arguments.has("encoding") ? Encoding(arguments.text("encoding")) : Encoding();
}

Option jobs_option() { return {"jobs", "N", "how many to run at a time (default: all cores)"}; }

std::size_t jobs(const Arguments& arguments) {
  if (arguments.has("jobs")) return arguments.integer("jobs", 1, CPU_SETSIZE);
  // The cores that this process may use, which under a scheduler are not all that the host has.
  cpu_set_t cores;
  if (sched_getaffinity(0, sizeof cores, &cores) != 0) return 1;
  return static_cast<std::size_t>(CPU_COUNT(&cores));
}

Option shard_option() {
  return {"shard", "I/N", "do only share I of N, for `gallows merge` to join"};
}

Shard shard(const Arguments& arguments) {
  if (!arguments.has("shard")) return {};
  const std::string& text = arguments.text("shard");
  const char* const last = text.data() + text.size();
  Shard share{0, 0};
  const char* end = std::from_chars(text.data(), last, share.index).ptr;
  if (*end == '/') end = std::from_chars(end + 1, last, share.count).ptr;
  if (end == last && share.index >= 1 && share.index <= share.count &&
      share.count <= Shard::max_count)
    return share;
  throw UsageError("--shard takes I/N, with I from 1 to N and N up to " +
                   std::to_string(Shard::max_count) + ", not " + quote(text));
}

std::vector<std::string> inputs(const Arguments& arguments) {
  return arguments.operands().empty() ? std::vector<std::string>{"-"} : arguments.operands();
}

}  // namespace gallows::cli

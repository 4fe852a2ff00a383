// A mistake in reading is shown by behaviour: the program fails the basic rounds, and gets them
// right when they are laid out as it expects. The source only says where to point.
#include <fmt/format.h>

#include <algorithm>

#include "explain/traces/traces.hpp"
#include "hangman/detectors/detectors.hpp"
#include "hangman/diagnosis/transcript.hpp"
#include "reference/bitmask_judge.hpp"
#include "support/pattern.hpp"

namespace gallows {
namespace {

using namespace std::string_literals;

constexpr const char* reads_number =
    R"(scanf\s*\(\s*"\s*%l*[diu]|cin\s*>>|next(Int|Long)|parse(Int|Long)|\bint\s*\(|atoi|stoi)";
constexpr const char* reads_line =
    R"(getline|gets\s*\(|nextLine|%c|%\[|getc(har)?\s*\(|cin\.get\s*\()";
constexpr const char* loop = R"(\b(while|for)\b)";
constexpr const char* minus_one = R"([=(,"' ]-\s*1\b)";

/// The text of an input, from format strings: {0} is the count of rounds in `head`, and in `round`
/// {0}, {1} and {2} are its three lines.
struct Layout {
  std::string head = {};
  std::string round = "{0}\n{1}\n{2}\n";
  std::string end = "-1\n";
};

/// To C, a NUL ends a string, so one before a newline hides that from a program that keeps it. The
/// letters after it spoil the game of a program that takes the NUL for one more character.
std::string with_newline_hidden(const char* line) { return line + "\0abcdefg\n"s; }

struct Misreading {
  Layout expects;
  /// The line to point at is the first with the first of these that is found at all.
  std::vector<const char*> patterns;
  /// What follows the subject of the sentence.
  const char* predicate;
};

const std::vector<Misreading>& misreadings() {
  static const std::vector<Misreading> table{
      {{.end = "-1"},
       {minus_one, loop},
       "compares the line with \"-1\" while it still has its newline, so the end is never seen."},
      {{.end = ""}, {minus_one, loop}, "does not stop at the -1 that ends the input."},
      {{.end = "-1\na\na\n"},
       {minus_one, loop},
       "tests for the -1 only after reading a word and guesses, but the -1 has none."},
      {{.end = "0\n"}, {loop}, "stops at round number 0, but the input ends with -1."},
      {{.head = "{0}\n", .end = ""},
       {reads_number},
       "takes the first number for a count of rounds. It is the first round's number, and -1 ends "
       "the input."},
      {{.head = "{0}\n"},
       {reads_number},
       "takes the first number for a count of rounds, and the input has none. It is the first "
       "round's number."},
      {{.head = "{0}\n", .round = "{1}\n{2}\n", .end = ""},
       {reads_number},
       "takes the first number for a count of rounds. Each round has its own number, and -1 ends "
       "the input."},
      {{.round = "{0}\n{1}\n" + with_newline_hidden("{2}")},
       {},
       "keeps the newline at the end of the guesses, and plays it as one more wrong guess."},
      {{.round = "{0}\n" + with_newline_hidden("{1}") + "{2}\n"},
       {},
       "keeps the newline at the end of the word, as a letter that is never found."},
      {{.round = "{0}\n" + with_newline_hidden("{1}") + with_newline_hidden("{2}")},
       {},
       "keeps the newline at the end of the word and of the guesses, and plays it as a letter."},
      {{.round = "{0}\n{1} {2}\n"},
       {"split", reads_line},
       "expects the word and the guesses on one line, but each has a line of its own."},
      {{.round = "{0} {1} {2}\n"},
       {"split", reads_line},
       "expects a whole round on one line, but it takes three."},
      {{.round = "{0}\n{1}\n{2}\n\n"},
       {reads_line},
       "expects a blank line after each round, and there is none."},
  };
  return table;
}

class Trials {
 public:
  explicit Trials(GameEvidence& evidence)
      : evidence_(evidence), rounds_(evidence.diagnostics.basics()) {}

  const Rounds& rounds() const { return rounds_; }

  /// The run is judged against the answer to the rounds, however they are laid out.
  Run run(const Layout& layout) const {
    std::string text = fmt::format(fmt::runtime(layout.head), rounds_.size());
    for (const Round& round : rounds_)
      text += fmt::format(fmt::runtime(layout.round), round.number, round.word, round.guesses);
    text += layout.end;
    return evidence_.run_briefly(
        [&](const Blob&, const RunLimits& limits) { return evidence_.program.run(text, limits); },
        rounds_);
  }

  /// The program may have a slip in its text as well.
  bool does_better(const Run& run) const {
    return run.verdict == Verdict::ac || (plays_right(run) && !plays_right(evidence_.on_basics()));
  }

  bool answers_each_round(const Run& run) const {
    const std::vector<Section> sections = sections_of(run.output);
    const auto has_number = [](const Section& section, const Round& round) {
      return section.number == std::to_string(round.number);
    };
    return run.finished() && std::ranges::equal(sections, rounds_, has_number);
  }

 private:
  bool plays_right(const Run& run) const {
    return run.finished() && outcomes_in(run.output, rounds_.size()) ==
                                 right_outcomes(rounds_, evidence_.rules().strokes);
  }

  GameEvidence& evidence_;
  Rounds rounds_;
};

Cause reading_cause(const SourceLines& source, std::size_t line, const std::string& predicate) {
  return source.cause(CauseKind::reading, line, source.subject(line) + ' ' + predicate);
}

std::size_t first_line_with(const SourceLines& source, const std::vector<const char*>& patterns) {
  for (const char* pattern : patterns) {
    if (const std::size_t line = source.find(pattern)) return line;
  }
  return 0;
}

/// Of a program's calls that read a line, the last is for the guesses and the one before for the
/// word.
std::size_t line_that_reads(const SourceLines& source, const char* pattern, bool guesses) {
  std::vector<std::size_t> lines{0};
  while (const std::size_t next = source.find(pattern, lines.back())) lines.push_back(next);
  return guesses || lines.size() < 3 ? lines.back() : lines[lines.size() - 2];
}

std::optional<Cause> by_layout(GameEvidence& evidence, const Trials& trials, bool in_step) {
  const Run& basics = evidence.on_basics();
  const bool stops_early = basics.finished() && !basics.output.empty() &&
                           sections_of(basics.output).size() < trials.rounds().size();
  for (const auto& [expects, patterns, predicate] : misreadings()) {
    const bool hides_newline = expects.round.find('\0') != std::string::npos;
    if (hides_newline ? evidence.source.is_python() || evidence.source.is_java() : in_step)
      continue;
    // One that misses the end of the input goes on too long, and does not stop short.
    if (stops_early && expects.head.empty() && expects.end != Layout().end) continue;
    if (!trials.does_better(trials.run(expects))) continue;
    const bool in_guesses_only = expects.round.starts_with("{0}\n{1}\n");
    const std::size_t line =
        hides_newline ? line_that_reads(evidence.source, "fgets|getline", in_guesses_only)
                      : first_line_with(evidence.source, patterns);
    return reading_cause(evidence.source, line, predicate);
  }
  return std::nullopt;
}

std::optional<Cause> reads_past_the_end(GameEvidence& evidence, const Trials& trials) {
  const Run& basics = evidence.on_basics();
  if (basics.verdict != Verdict::re || !trials.does_better(trials.run({.end = "-1\n\n"})))
    return std::nullopt;
  const std::optional<Cause> thrown = read_trace(basics.errors, evidence.source);
  return reading_cause(evidence.source.file(thrown ? thrown->file : ""), thrown ? thrown->line : 0,
                       "asks for one more line after the -1 that ends the input, as a \"Press "
                       "Enter\" does. A judge gives none, so it crashes there.");
}

std::optional<Cause> answers_the_end(GameEvidence& evidence, const Trials& trials) {
  const auto answers_it = [](const Run& run) {
    return std::ranges::count(sections_of(run.output), "-1", &Section::number) > 0;
  };
  const Run& basics = evidence.on_basics();
  // Given a word and guesses for it, a program that has so far crashed at the -1 shows why.
  const bool ends_badly =
      !basics.finished() && sections_of(basics.output).size() == trials.rounds().size();
  if (!answers_it(basics) && !(ends_badly && answers_it(trials.run({.end = "-1\na\na\n"}))))
    return std::nullopt;
  return reading_cause(
      evidence.source, first_line_with(evidence.source, {minus_one, loop}),
      "does not stop at the -1 that ends the input, and takes it for one more round.");
}

std::optional<Cause> reads_an_empty_line(GameEvidence& evidence, const Trials& trials) {
  if (trials.answers_each_round(evidence.on_basics())) return std::nullopt;
  if (!trials.answers_each_round(trials.run({.round = "{0}\n{2}\n"}))) return std::nullopt;
  const SourceLines& source = evidence.source;
  const std::size_t numbers_line = source.find(reads_number);
  const bool share_a_line =
      search(source.line(numbers_line), fmt::format("({}).*({})", reads_number, reads_line))
          .has_value();
  const std::size_t line = share_a_line ? numbers_line : source.find(reads_line, numbers_line);
  if (line == 0)
    return reading_cause(source, 0, "reads only two lines for each round, which has three.");
  return reading_cause(source, line,
                       "reads the empty rest of the number's line as the word, because reading a "
                       "number leaves its newline behind.");
}

std::optional<Cause> has_two_buffers(GameEvidence& evidence, const Trials& trials) {
  if (!evidence.program.build) return std::nullopt;
  const Runner typed = evidence.program.build({Experiment::Kind::type_input});
  if (!trials.does_better(evidence.run_briefly(typed, trials.rounds()))) return std::nullopt;
  const SourceLines& source = evidence.source;
  const char* const makes_reader =
      R"(new\s+\w+\s*\(.*System\.in|sync_with_stdio|stdin\.buffer|open\s*\(\s*0)";
  const std::size_t line = line_that_reads(source, makes_reader, true);
  return reading_cause(source, line,
                       "works only if the input comes a line at a time, as from a keyboard. From a "
                       "file, one reader's buffer takes in the lines that another reader then "
                       "looks for. Make one reader, and use only that.");
}

/// The outcome if a line's newline is played too. It is a letter that no other matches.
Outcome with_newline(const Round& round, bool in_word, bool in_guesses, int strokes) {
  const char newline = 'z' + 1;
  return bitmask_outcome(in_word ? round.word + newline : round.word,
                         in_guesses ? round.guesses + newline : round.guesses, strokes);
}

/// Python has no way to hide a newline from a program. It must play exactly as if it kept one, and
/// read a line in a way that does.
std::optional<Cause> keeps_newline_in_python(GameEvidence& evidence, const Trials& trials) {
  const SourceLines& source = evidence.source;
  std::size_t line =
      source.is_python() ? source.find(R"(readlines?\s*\(\s*\)|in\s+(sys\.)?stdin\s*[:\]])") : 0;
  const auto is_cleaned = [&] {
    return search(source.line(line), R"(strip|split|\[:\s*-1\]|\bint\s*\()").has_value();
  };
  while (line != 0 && is_cleaned()) line = source.find(R"(readlines?\s*\(\s*\))", line);
  const auto got = outcomes_in(evidence.on_basics().output, trials.rounds().size());
  if (line == 0 || !got || *got == right_outcomes(trials.rounds(), evidence.rules().strokes))
    return std::nullopt;
  for (const auto& [in_word, in_guesses] : {std::pair{false, true}, {true, false}, {true, true}}) {
    std::vector<Outcome> expected;
    for (const Round& round : trials.rounds())
      expected.push_back(with_newline(round, in_word, in_guesses, evidence.rules().strokes));
    if (*got != expected) continue;
    return reading_cause(
        source, line,
        fmt::format("keeps the newline at the end of the {}, and plays it as a letter. Strip it.",
                    in_word ? "word" : "guesses"));
  }
  return std::nullopt;
}

}  // namespace

Causes detect_misreading(GameEvidence& evidence) {
  const Run& basics = evidence.on_basics();
  if (basics.verdict == Verdict::ac || basics.verdict == Verdict::pe) return {};
  const Trials trials(evidence);
  std::optional<Cause> cause = keeps_newline_in_python(evidence, trials);
  if (!cause) cause = reads_past_the_end(evidence, trials);
  // If each round is answered, the lines are in step, and only a kept newline can be at fault.
  if (!cause) cause = by_layout(evidence, trials, trials.answers_each_round(basics));
  if (!trials.answers_each_round(basics)) {
    for (const auto look_for : {answers_the_end, reads_an_empty_line, has_two_buffers}) {
      if (!cause) cause = look_for(evidence, trials);
    }
  }
  if (!cause) return {};
  const std::vector<Section> sections = sections_of(basics.output);
  if (basics.finished() && sections.size() == trials.rounds().size() + 1 &&
      sections.back().number == "-1") {
    cause->fault = "answers-the-terminator";
  }
  return {*cause};
}

}  // namespace gallows

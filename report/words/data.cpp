#include "report/words/data.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "generator/suite/features.hpp"
#include "support/text.hpp"

namespace gallows {
namespace {

std::string unanswered_text(std::size_t inputs) {
  if (inputs == 0) return "";
  return "; no answer was found for " + plural(inputs, "input");
}

Figure answers_figure(const DataAudit& audit) {
  std::size_t wrong = 0;
  std::size_t unanswered = 0;
  for (const AuditedFile& file : audit.files) {
    wrong += file.wrong_answers.size();
    if (file.error.empty() && file.answers.empty()) ++unanswered;
  }
  const std::size_t checked = answers_checked(audit);
  const std::string result =
      checked == 0 ? "" : fmt::format(": {} right, {} wrong", checked - wrong, wrong);
  return {std::to_string(checked), (checked == 1 ? "answer checked" : "answers checked") + result +
                                       unanswered_text(unanswered)};
}

}  // namespace

std::vector<Complaint> complaints(const AuditedFile& file) {
  std::vector<Complaint> found;
  if (!file.error.empty()) found.push_back({"Not read", file.error, "it counts for nothing here"});
  for (const Flaw& flaw : file.validation.flaws) {
    found.push_back(
        {"Illegal", describe(flaw, file.path), "unfair: " + std::string(traits(flaw.kind).harm)});
  }
  if (file.error.empty() && !file.validation.readable()) {
    const std::string measured =
        file.measured()
            ? "only its " + plural(file.validation.rounds, "readable round") + " could be measured"
            : "no round of it could be measured";
    found.push_back(
        {"Unreadable", file.path + ": " + measured,
         file.answers.empty() ? "the rest count for nothing here" : "its answer was not checked"});
  }
  for (const std::string& message : file.wrong_answers) {
    found.push_back({"Wrong answer", message, "every right solution fails it"});
  }
  return found;
}

Faults caught(const DataAudit& audit) { return without(catalogue(), audit.strength.uncaught); }

CoverageCounts coverage_counts(const Strength& strength, const Rules& rules) {
  const Coverage reachable = reachable_coverage(rules);
  const Combinations feasible = feasible_combinations(rules);
  const Combinations covered = strength.combinations.within(feasible);
  return {{(strength.coverage & reachable).count(), reachable.count()},
          {covered.pairs(), feasible.pairs()},
          {covered.triples(), feasible.triples()}};
}

std::vector<std::string> missing_pair_lines(const DataAudit& audit) {
  constexpr std::size_t most_shown = 8;
  std::vector<std::string> lines =
      feasible_combinations(audit.rules).pairs_not_in(audit.strength.combinations);
  if (lines.size() > most_shown + 1) {
    lines[most_shown] = "and " + plural(lines.size() - most_shown, "more pair");
    lines.resize(most_shown + 1);
  }
  return lines;
}

std::string completion_warning(const DataAudit& audit) {
  const std::size_t left =
      survivors(audit.strength.uncaught, audit.completion, audit.rules.strokes).size() -
      audit.impossible.size();
  if (left == 0) return "";
  return "--max-rounds left no room to catch " + plural(left, "more fault") +
         "; add this file to the data, and complete it again";
}

std::size_t answers_checked(const DataAudit& audit) {
  std::size_t answers = 0;
  for (const AuditedFile& file : audit.files)
    answers += file.answers_checked() ? file.answers.size() : 0;
  return answers;
}

std::vector<Figure> figures(const DataAudit& audit) {
  const auto is_legal = [](const AuditedFile& file) {
    return file.error.empty() && file.validation.legal();
  };
  const Figure legal{
      fmt::format("{} of {}", std::ranges::count_if(audit.files, is_legal), audit.files.size()),
      "files legal"};
  if (!audit.measured()) {
    return {{"Nothing measured:", "no round could be read, so nothing is known of any fault"},
            legal,
            answers_figure(audit)};
  }
  const auto [transitions, pairs, triples] = coverage_counts(audit.strength, audit.rules);
  const auto shown = [](const Share& share) {
    return fmt::format("{} of {}", share.covered, share.reachable);
  };
  const auto [won, lost, chickened] = audit.strength.outcomes;
  const std::size_t catchable = catalogue().size() - audit.impossible.size();
  return {{fmt::format("{} of {}", caught(audit).size(), catchable), "known mistakes caught"},
          {shown(transitions), "kinds of guess covered, counting each state of a game"},
          {shown(pairs), "pairs of conditions covered, such as a loss with a long word"},
          {shown(triples), "ways covered for three edge cases to meet in a round"},
          legal,
          answers_figure(audit),
          {std::to_string(won + lost + chickened),
           fmt::format("rounds: {} won, {} lost, {} chickened out", won, lost, chickened)}};
}

std::string loaded_text(const DataSet& data) {
  std::size_t answers = 0;
  std::size_t unanswered = 0;
  for (const TestFiles& test : data.tests) {
    answers += test.answers.size();
    if (test.answers.empty()) ++unanswered;
  }
  return fmt::format("{}; {} checked{}", plural(data.tests.size(), "test"),
                     plural(answers, "answer"), unanswered_text(unanswered));
}

std::vector<std::string> passed_over_lines(const std::vector<LeftOut>& passed_over) {
  constexpr std::size_t most_shown = 100;
  std::vector<std::string> lines;
  for (const auto& [path, reason] : passed_over) {
    if (lines.size() == most_shown) {
      lines.push_back(plural(passed_over.size() - most_shown, "more file"));
      break;
    }
    lines.push_back(path + ": " + reason);
  }
  return lines;
}

std::vector<GridCell> grid_row(const DataAudit& audit, Move move, int strokes) {
  const Coverage reachable = reachable_coverage(audit.rules);
  std::vector<GridCell> cells;
  for (int hidden = 1; hidden <= alphabet_size; ++hidden) {
    const std::size_t index = Transition{hidden, strokes, move}.index();
    if (!reachable[index]) {
      cells.push_back(GridCell::unreachable);
    } else {
      cells.push_back(audit.strength.coverage[index] ? GridCell::covered : GridCell::missed);
    }
  }
  return cells;
}

}  // namespace gallows

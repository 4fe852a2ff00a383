#include "cli/report/audit.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "cli/report/coverage_grid.hpp"
#include "cli/report/html.hpp"
#include "cli/report/junit.hpp"
#include "cli/report/rounds.hpp"
#include "support/printable.hpp"
#include "support/text.hpp"

namespace gallows::cli {
namespace {

struct Problem {
  std::string label;
  std::string what;
  std::string why;
};

std::vector<Problem> problems(const AuditedFile& file) {
  std::vector<Problem> found;
  if (!file.error.empty()) found.push_back({"Not read", file.error, "it counts for nothing here"});
  for (const Flaw& flaw : file.validation.flaws) {
    found.push_back(
        {"Illegal", describe(flaw, file.path), "unfair: " + std::string(traits(flaw.kind).harm)});
  }
  for (const std::string& message : file.wrong_answers) {
    found.push_back({"Wrong answer", message, "every right solution fails it"});
  }
  return found;
}

std::vector<Fault> caught(const DataAudit& audit) {
  std::vector<Fault> faults;
  std::ranges::set_difference(all_faults(), audit.strength.uncaught, std::back_inserter(faults));
  return faults;
}

/// How many transitions are covered, and how many could be.
std::pair<std::size_t, std::size_t> transitions(const DataAudit& audit) {
  const Coverage reachable = reachable_coverage(audit.rules);
  return {(audit.strength.coverage & reachable).count(), reachable.count()};
}

/// The headline figures, each with what it counts.
std::vector<std::pair<std::string, std::string>> figures(const DataAudit& audit) {
  const auto [covered, total] = transitions(audit);
  const auto [won, lost, chickened] = audit.strength.verdicts;
  const auto fair = std::ranges::count_if(
      audit.files, [](const AuditedFile& file) { return problems(file).empty(); });
  return {{fmt::format("{} of {}", caught(audit).size(), fault_count - audit.impossible.size()),
           "faults caught"},
          {fmt::format("{} of {}", covered, total), "transitions covered"},
          {fmt::format("{} of {}", fair, audit.files.size()), "files legal and rightly answered"},
          {std::to_string(won + lost + chickened),
           fmt::format("rounds: {} won, {} lost, {} chickened out", won, lost, chickened)}};
}

std::string as_text(const DataAudit& audit, const Palette& palette) {
  std::string text = grid_text(audit.strength.coverage, audit.rules, palette);
  if (!audit.missed.empty())
    text += "\nWrong solutions that pass, and the smallest input that catches each\n";
  for (const auto& [fault, witness] : audit.missed) {
    text += fmt::format("  {}: {}\n      {}\n", palette.bad(entry(fault).name),
                        entry(fault).sentence, one_line(witness));
  }
  for (const AuditedFile& file : audit.files) {
    if (!problems(file).empty()) text += '\n';
    for (const auto& [label, what, why] : problems(file)) {
      text += fmt::format("{}  {}\n      {}\n", palette.bad(label), printable(what), why);
    }
  }
  text += '\n';
  for (const auto& [figure, label] : figures(audit))
    text += palette.strong(figure) + ' ' + label + '\n';
  return text + impossible_faults_text(audit.impossible);
}

std::string as_json(const DataAudit& audit) {
  Json missed = Json::array();
  Json witnesses = Json::object();
  for (const auto& [fault, witness] : audit.missed) {
    missed.push_back(entry(fault).name);
    witnesses[std::string(entry(fault).name)] = input_text(witness);
  }
  Json files = Json::array();
  for (const auto& [path, validation, wrong_answers, error] : audit.files) {
    files.push_back(validation_json(path, validation, error));
    files.back()["wrong_answers"] = wrong_answers;
  }
  const auto [covered, total] = transitions(audit);
  Json body{{"faults",
             {{"caught", fault_names(caught(audit))},
              {"missed", missed},
              {"impossible", fault_names(audit.impossible)}}},
            {"transitions", {{"covered", covered}, {"total", total}}},
            {"verdicts", verdicts_json(audit.strength.verdicts)},
            {"files", files},
            {"witnesses", witnesses}};
  body.update(rules_json(audit.rules));
  return json_report("audit", body);
}

std::string as_junit(const DataAudit& audit) {
  using enum JunitCase::Result;
  JunitSuite faults{"faults", {}};
  for (const FaultEntry& row : catalogue()) faults.cases.push_back({std::string(row.name)});
  const auto mark = [&](Fault fault, JunitCase::Result result, std::string message,
                        std::string details) {
    faults.cases[static_cast<std::size_t>(fault)] = {std::string(entry(fault).name), result,
                                                     std::move(message), std::move(details)};
  };
  for (const auto& [fault, witness] : audit.missed) {
    mark(fault, failure, "a solution passes in which " + std::string(entry(fault).sentence),
         "This catches it: " + one_line(witness));
  }
  for (const Fault fault : audit.impossible)
    mark(fault, skipped, "the limits allow no input that catches it", "");
  JunitSuite files{"files", {}};
  for (const AuditedFile& file : audit.files) {
    JunitCase& test = files.cases.emplace_back(JunitCase{file.path});
    for (const auto& [label, what, why] : problems(file)) {
      test.result = file.error.empty() ? failure : error;
      test.message = label;
      test.details += fmt::format("{} ({})\n", what, why);
    }
  }
  return junit_report({faults, files});
}

std::string as_html(const DataAudit& audit) {
  const Rules& rules = audit.rules;
  Json view{{"scope", rules_text(rules)},
            {"grids", grid_view(audit.strength.coverage, rules)},
            {"any_missed", !audit.missed.empty()},
            {"caught", fmt::format("{}", fmt::join(fault_names(caught(audit)), ", "))},
            {"impossible", impossible_faults_text(audit.impossible)}};
  for (const auto& [figure, label] : figures(audit))
    view["tiles"].push_back({{"figure", figure}, {"label", label}});
  for (const auto& [fault, witness] : audit.missed) {
    view["missed"].push_back({{"name", entry(fault).name},
                              {"sentence", entry(fault).sentence},
                              {"witness", one_line(witness)}});
  }
  for (const AuditedFile& file : audit.files) {
    for (const auto& [label, what, why] : problems(file)) {
      view["any_problems"] = true;
      view["problems"].push_back({{"label", label}, {"what", what}, {"why", why}});
    }
  }
  return html_page("Audit of Hangman Judge test data", "audit.html", view);
}

}  // namespace

Report audit_report(const DataAudit& audit) {
  return {[&](const Palette& palette) { return as_text(audit, palette); },
          [&] { return as_json(audit); }, [&] { return as_junit(audit); },
          [&] { return as_html(audit); }};
}

}  // namespace gallows::cli

#include <fmt/format.h>
#include <pugixml.hpp>

#include <algorithm>
#include <array>
#include <sstream>

#include "hangman/diagnosis/one_line.hpp"
#include "report/forms.hpp"
#include "report/words/campaign.hpp"
#include "report/words/data.hpp"
#include "report/words/judges.hpp"
#include "report/words/marks.hpp"
#include "report/words/programs.hpp"
#include "report/words/suite.hpp"
#include "report/words/task_audit.hpp"
#include "support/unicode.hpp"

namespace gallows {
namespace {

struct JunitCase {
  enum class Result : std::uint8_t { passed, failure, error, skipped };

  std::string name;
  Result result = Result::passed;
  std::string message = {};
  /// May have several lines.
  std::string details = {};
  double seconds = 0;
};

struct JunitSuite {
  std::string name;
  std::vector<JunitCase> cases;
  std::vector<Finding> properties = {};
};

using Result = JunitCase::Result;

void set(pugi::xml_node node, const char* attribute, const std::string& text) {
  node.append_attribute(attribute) = printable(text).c_str();
}

void add_case(pugi::xml_node suite, const std::string& suite_name, const JunitCase& test) {
  pugi::xml_node node = suite.append_child("testcase");
  set(node, "classname", suite_name);
  set(node, "name", test.name);
  set(node, "time", fmt::format("{:.3f}", test.seconds));
  if (test.result == Result::passed) return;
  constexpr std::array elements{"", "failure", "error", "skipped"};
  pugi::xml_node finding = node.append_child(elements[static_cast<std::size_t>(test.result)]);
  set(finding, "message", test.message);
  if (!test.details.empty()) finding.text() = printable_lines(test.details).c_str();
}

void add_properties(pugi::xml_node suite, const std::vector<Finding>& properties) {
  if (properties.empty()) return;
  pugi::xml_node list = suite.append_child("properties");
  for (const Finding& each : properties) {
    const pugi::xml_node property = list.append_child("property");
    set(property, "name", each.label);
    set(property, "value", each.text);
  }
}

JunitCase fault_case(const Fault* fault, const DataAudit& audit) {
  const std::string name(fault->name);
  if (!audit.measured()) return {name, Result::skipped, "no round could be measured"};
  const auto missed = std::ranges::find(audit.missed, fault, &MissedFault::fault);
  if (missed != audit.missed.end()) {
    return {name, Result::failure, "a solution passes in which " + std::string(fault->sentence),
            "This catches it: " + one_line(missed->witness)};
  }
  if (std::ranges::binary_search(audit.impossible, fault)) {
    return {name, Result::skipped, "the limits allow no input that catches it"};
  }
  return {name};
}

std::string xml_document(const std::vector<JunitSuite>& suites) {
  pugi::xml_document document;
  pugi::xml_node root = document.append_child("testsuites");
  set(root, "name", "gallows");
  for (const JunitSuite& suite : suites) {
    pugi::xml_node node = root.append_child("testsuite");
    set(node, "name", suite.name);
    node.append_attribute("tests") = suite.cases.size();
    for (const auto& [attribute, result] : {std::pair{"failures", Result::failure},
                                            {"errors", Result::error},
                                            {"skipped", Result::skipped}}) {
      node.append_attribute(attribute) =
          std::ranges::count(suite.cases, result, &JunitCase::result);
    }
    double seconds = 0;
    for (const JunitCase& test : suite.cases) seconds += test.seconds;
    set(node, "time", fmt::format("{:.3f}", seconds));
    add_properties(node, suite.properties);
    for (const JunitCase& test : suite.cases) add_case(node, suite.name, test);
  }
  std::ostringstream text;
  document.save(text, "  ");
  return text.str();
}

}  // namespace

std::string junit_report(const ComparisonRun& run) {
  using enum JunitCase::Result;
  JunitSuite suite{"compare",
                   {{run.scope, run.result.first ? failure : passed, agreement_text(run.result),
                     disagreement_text(run.result)}}};
  for (const std::string& message : run.errors) suite.cases.push_back({"input", error, message});
  return xml_document({suite});
}

std::string junit_report(const DataAudit& audit) {
  using enum JunitCase::Result;
  JunitSuite faults{"faults", {}};
  for (const Fault* fault : catalogue()) faults.cases.push_back(fault_case(fault, audit));
  JunitSuite files{"files", {}};
  for (const AuditedFile& file : audit.files) {
    JunitCase& test = files.cases.emplace_back(JunitCase{file.path});
    for (const auto& [label, what, why] : complaints(file)) {
      test.result = file.error.empty() ? failure : error;
      test.message = label;
      test.details += fmt::format("{} ({})\n", what, why);
    }
  }
  for (const auto& [path, reason] : audit.passed_over)
    files.cases.push_back({path, skipped, "passed over: " + reason});
  return xml_document({faults, files});
}

std::string junit_report(const TaskAudit& audit) {
  constexpr std::array results{Result::passed, Result::failure, Result::skipped};
  std::vector<JunitSuite> suites;
  for (const auto& [heading, items] : sections_of(audit, MutantsListed::all)) {
    JunitSuite& suite = suites.emplace_back(JunitSuite{heading, {}});
    for (const auto& [subject, result, summary, details] : items)
      suite.cases.push_back(
          {subject, results.at(static_cast<std::size_t>(result)), summary, findings_text(details)});
  }
  return xml_document(suites);
}

std::string junit_report(const SolutionsRun& run) {
  using enum JunitCase::Result;
  JunitSuite suite{run.command, {}, record_of(run)};
  for (const Finding& finding : campaign_findings(run)) suite.properties.push_back(finding);
  for (const std::string& path : run.passed_over) suite.properties.push_back({"Passed over", path});
  for (const SolutionResult& solution : run.solutions) {
    JunitCase test{solution.path, failure,
                   fmt::format("{} {}", name(solution.verdict), headline(solution, run)),
                   findings_text(findings(solution))};
    if (solution.verdict == Verdict::ac) test.result = passed;
    if (solution.verdict == Verdict::unjudged) test.result = error;
    for (const TestResult& result : solution.tests) test.seconds += result.seconds;
    if (run.fuzz) test.seconds = run.fuzz->figures.search.seconds;
    suite.cases.push_back(test);
  }
  return xml_document({suite});
}

std::string junit_report(const ClassRun& run) {
  using enum JunitCase::Result;
  JunitSuite suite{"grade", {}, record_of(run.circumstances, run.seed)};
  for (const std::string& path : run.passed_over) suite.properties.push_back({"Passed over", path});
  for (const Mark& mark : run.marks) {
    JunitCase test{name_and_id(mark), has_full_marks(mark) ? passed : failure,
                   fmt::format("{} of {} points: {}", score_text(score(mark)), full_score(mark),
                               cause_text(mark))};
    if (!mark.is_marked) test.result = error;
    if (mark.solution) {
      test.details = findings_text(findings(*mark.solution));
      for (const TestResult& result : mark.solution->tests) test.seconds += result.seconds;
    }
    suite.cases.push_back(test);
  }
  return xml_document({suite});
}

}  // namespace gallows

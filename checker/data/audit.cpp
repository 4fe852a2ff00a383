#include "checker/data/audit.hpp"

#include <algorithm>

#include "checker/output/check.hpp"
#include "generator/suite/scoring.hpp"
#include "generator/suite/witnesses.hpp"

namespace gallows {
namespace {

AuditedFile audit_test(const TestFiles& test, const Rules& rules, Strength& total) {
  AuditedFile file{test.input.path};
  for (const DataFile& answer : test.answers) file.answers.push_back(answer.path);
  try {
    const Stream input = test.input.open();
    file.path = input.name;
    Strength strength = total;
    const auto read = [&](const BatchSink& sink) {
      file.validation = validate_in_group(input, rules, test.group ? rule_of(*test.group) : nullptr,
                                          sink, AtUnreadable::skip_round);
    };
    strength.add(read, rules);
    if (file.answers_checked()) {
      for (const DataFile& answer : test.answers) {
        if (auto message = why_wrong(test.input.open, answer, rules.strokes))
          file.wrong_answers.push_back(std::move(*message));
      }
    }
    if (file.measured()) total = std::move(strength);
  } catch (const Error& error) {
    file.error = error.what();
  }
  return file;
}

/// Sorts the uncaught faults into missed and impossible.
void find_witnesses(DataAudit& audit, bool with_completion) {
  const Faults& uncaught = audit.strength.uncaught;
  if (uncaught.empty()) return;
  // No fault needs more than the usual limits, and larger ones would only slow the search.
  const Rules rules = capped(audit.rules, Rules{});
  Witnesses witnesses(topics(rules, "1"), uncaught, rules);
  for (const Fault* fault : uncaught) {
    if (witnesses.can_catch(fault)) {
      audit.missed.push_back({fault, witnesses.smallest(fault)});
    } else {
      audit.impossible.push_back(fault);
    }
  }
  if (with_completion) audit.completion = witnesses.cover(uncaught);
}

}  // namespace

bool DataAudit::measured() const { return std::ranges::any_of(files, &AuditedFile::measured); }

bool DataAudit::has_findings() const {
  return !missed.empty() || std::ranges::any_of(files, [](const AuditedFile& file) {
    return !file.validation.legal() || !file.wrong_answers.empty();
  });
}

bool DataAudit::has_errors() const {
  return std::ranges::any_of(files, [](const AuditedFile& file) { return !file.error.empty(); });
}

DataAudit audit_data(const DataSet& data, const Rules& rules, bool with_completion) {
  DataAudit audit{};
  audit.rules = rules;
  audit.passed_over = data.passed_over;
  for (const auto& [path, reason] : data.unreadable)
    audit.files.push_back({.path = path, .error = reason});
  for (const TestFiles& test : data.tests)
    audit.files.push_back(audit_test(test, rules, audit.strength));
  if (audit.measured()) find_witnesses(audit, with_completion);
  return audit;
}

std::optional<std::string> why_wrong(const std::function<Stream()>& open_input,
                                     const DataFile& answer, int strokes) {
  const auto checked_for = [&](int limit) {
    return check(open_input(), answer.open(), std::nullopt, {limit, Whitespace::any});
  };
  const Check result = checked_for(strokes);
  if (result.verdict == Verdict::ac) return std::nullopt;
  std::string message = answer.path + " is wrong: " + result.message;
  std::vector<int> fitting;
  for (int other = 1; other <= max_strokes; ++other) {
    if (other != strokes && checked_for(other).verdict == Verdict::ac) fitting.push_back(other);
  }
  if (fitting.size() != 1) return message;
  return message + " (it would be right with --strokes " + std::to_string(fitting[0]) + ")";
}

}  // namespace gallows

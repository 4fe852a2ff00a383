#include "checker/data/audit.hpp"

#include <algorithm>

#include "checker/data/layout.hpp"
#include "checker/output/check.hpp"
#include "generator/suite/witnesses.hpp"

namespace gallows {

bool DataAudit::has_findings() const {
  return !missed.empty() || std::ranges::any_of(files, [](const AuditedFile& file) {
    return !file.validation.legal() || !file.wrong_answers.empty();
  });
}

void audit_file(DataAudit& audit, const Source& input) {
  AuditedFile file{input.name};
  Strength strength = audit.strength;
  strength.add([&](const BatchSink& sink) { file.validation = validate(input, audit.rules, sink); },
               audit.rules.strokes);
  if (file.validation.readable()) {
    audit.strength = std::move(strength);
    // A pipe has no neighbours, and could not be read a second time.
    if (std::filesystem::is_regular_file(input.name)) {
      file.wrong_answers = wrong_answers_beside(input.name, audit.rules.strokes);
    }
  }
  audit.files.push_back(std::move(file));
}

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

std::vector<std::string> wrong_answers_beside(const std::string& input, int strokes) {
  std::vector<std::string> messages;
  for (const std::filesystem::path& answer : answers_beside(input)) {
    const Check result =
        check(file_source(input), file_source(answer), std::nullopt, {strokes, Whitespace::any});
    if (result.ruling != Ruling::ac) {
      messages.push_back(answer.string() + " is wrong: " + result.message);
    }
  }
  return messages;
}

}  // namespace gallows

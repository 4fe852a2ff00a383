#include "checker/data/load.hpp"

#include <algorithm>

#include "checker/data/audit.hpp"
#include "generator/suite/scoring.hpp"
#include "reference/answer.hpp"
#include "reference/validator.hpp"
#include "support/spool.hpp"
#include "support/text.hpp"

namespace gallows {
namespace {

std::string description_of(const TestFiles& test) {
  if (!test.description) return "";
  Reader reader(test.description->open());
  reader.skip_if(utf8_bom);
  const std::string_view start = reader.ahead(Reader::capacity);
  return std::string(start.substr(0, start.find_first_of("\r\n")));
}

/// Writes the clean form of an input and its answer, and returns what had to be cleaned.
Flaws clean(const DataFile& input, const Rules& rules, Spool& inputs, Spool& answers) {
  AnswerWriter writer(rules.strokes);
  std::uint64_t rounds = 0;
  const Validation validation = validate(input.open(), rules, [&](const Batch& batch) {
    // At once, because the input may be endless.
    rounds += batch.size;
    if (rounds > rules.max_rounds) {
      throw Error("illegal test: " + input.path + " has more than " +
                  plural(rules.max_rounds, "round") + " (--max-rounds)");
    }
    inputs.write(batch.text());
    answers.write(writer.answer(batch));
  });
  inputs.write(terminator_line);
  for (const Flaw& flaw : validation.flaws) {
    if (!traits(flaw.kind).fixable) throw Error("illegal test: " + describe(flaw, input.path));
  }
  return validation.flaws;
}

bool is_all_in_one_manifest(const DataSet& data) {
  return std::ranges::all_of(data.tests, [&](const TestFiles& test) {
    return test.group && std::ranges::count(data.groups, test.group->name, &Group::name) > 0;
  });
}

Groups groups_by_manifest(const DataSet& data, std::vector<TestCase>& tests, const Rules& rules) {
  for (std::size_t i = 0; i < tests.size(); ++i) {
    const Group& group = *data.tests[i].group;
    tests[i].group = group.name;
    const Validation result = validate_in_group(tests[i].input.open(), rules, rule_of(group));
    if (!result.legal())
      throw Error("illegal test: " + describe(result.flaws.front(), data.tests[i].input.path));
  }
  Groups groups = data.groups;
  std::erase_if(groups, [&](const Group& group) {
    return std::ranges::count(tests, group.name, &TestCase::group) == 0;
  });
  return groups;
}

}  // namespace

std::vector<TestCase> load_tests(const DataSet& data, const Rules& rules, const Sink& note) {
  if (!data.unreadable.empty()) throw Error(data.unreadable.front().reason);
  std::vector<TestCase> tests;
  Spool inputs;
  Spool answers;
  for (const TestFiles& files : data.tests) {
    const Flaws cleaned = clean(files.input, rules, inputs, answers);
    tests.push_back({files.name, description_of(files), inputs.cut(), answers.cut()});
    const auto open_input = [&] { return tests.back().input.open(); };
    for (const DataFile& answer : files.answers) {
      if (const auto message = why_wrong(open_input, answer, rules.strokes)) throw Error(*message);
    }
    for (const Flaw& flaw : cleaned) note("cleaned " + describe(flaw, files.input.path));
  }
  return tests;
}

bool has_groups(const DataSet& data, const std::vector<TestCase>& tests) {
  return is_all_in_one_manifest(data) || has_folders_of_groups(tests);
}

Groups assign_groups(const DataSet& data, std::vector<TestCase>& tests, const Rules& rules) {
  return is_all_in_one_manifest(data) ? groups_by_manifest(data, tests, rules)
                                      : group_by_folder(tests);
}

}  // namespace gallows

#include "checker/data/load.hpp"

#include "checker/data/audit.hpp"
#include "reference/answer.hpp"
#include "support/spool.hpp"

namespace gallows {
namespace {

namespace fs = std::filesystem;

std::string description_of(const fs::path& input) {
  const fs::path file = fs::path(input).replace_extension(".desc");
  const std::string text = fs::is_regular_file(file) ? read_all(file_source(file)) : "";
  return text.substr(0, text.find_first_of("\r\n"));
}

}  // namespace

std::vector<TestCase> load_tests(const fs::path& folder, const std::vector<fs::path>& inputs,
                                 const Rules& rules, const Sink& note) {
  std::vector<TestCase> tests;
  Spool clean_inputs;
  Spool answers;
  AnswerWriter writer(rules.strokes);
  for (const fs::path& path : inputs) {
    const Validation validation = validate(file_source(path), rules, [&](const Batch& batch) {
      clean_inputs.write(batch.text());
      answers.write(writer.answer(batch));
    });
    clean_inputs.write(terminator_line);
    TestCase test{path.lexically_relative(folder).replace_extension(), description_of(path),
                  clean_inputs.cut(), answers.cut()};
    for (const Flaw& flaw : validation.flaws) {
      if (!traits(flaw.kind).fixable) throw Error("illegal test: " + describe(flaw, path.string()));
    }
    const std::vector<std::string> wrong = wrong_answers_beside(path, rules.strokes);
    if (!wrong.empty()) throw Error(wrong.front());
    for (const Flaw& flaw : validation.flaws) note("cleaned " + describe(flaw, path.string()));
    tests.push_back(std::move(test));
  }
  return tests;
}

}  // namespace gallows

#include "explain/mutants/mutants.hpp"

#include <algorithm>

#include "explain/mutants/builds.hpp"

namespace gallows {

Subject::Subject(const Sandbox& box, const Language& its_language, Code its_code)
    : sandbox(box),
      language(its_language),
      code(std::move(its_code)),
      file(code.built_name),
      outline(code.text, language.syntax),
      driver_(language.syntax == Syntax::c ? nullptr : build_driver(sandbox, language, code)) {}

Subject::Subject(const Subject& other, std::string its_file)
    : sandbox(other.sandbox),
      language(other.language),
      code(other.code),
      file(std::move(its_file)),
      outline(code.text_of(file), language.syntax),
      driver_(other.driver_) {}

Subject::Subject(const Subject& earlier, const Edit& edit)
    : sandbox(earlier.sandbox),
      language(earlier.language),
      code(earlier.with(edit)),
      file(earlier.file),
      outline(edited(earlier.outline.source(), edit), language.syntax),
      driver_(earlier.driver_) {}

Code Subject::with_text(std::string text) const {
  Code changed = code;
  (file == code.built_name ? changed.text : changed.neighbours[file]) = std::move(text);
  return changed;
}

void Mutants::judge_each(std::span<const std::size_t> mutants, const Task& task,
                         const TestCase& test, const RunLimits& limits, const Deadline& deadline,
                         const Visit& visit) const {
  RunLimits roomy = limits;
  roomy.output_bytes = std::max(limits.output_bytes, 2 * test.answer.size());
  while (!mutants.empty() && !deadline.has_passed()) {
    for (const Execution& execution : run_some(mutants, test.input, roomy)) {
      const auto replay = [&](const Blob&, const RunLimits&) { return execution; };
      Run run;
      try {
        // Most mutants that get this far are right, and a checker may be slow to start.
        TestCase checked = test;
        checked.has_answer = test.has_answer && execution.output != test.answer;
        run = judge_run(task, replay, checked, limits);
      } catch (const JuryError&) {
        // A checker may well stumble over what a mutant prints.
        run.verdict = Verdict::unjudged;
      }
      visit(mutants.front(), run);
      mutants = mutants.subspan(1);
    }
  }
}

Run Mutants::judge(std::size_t mutant, const Task& task, const TestCase& test,
                   const RunLimits& limits) const {
  Run only;
  judge_each({&mutant, 1}, task, test, limits, Deadline::never(),
             [&](std::size_t, const Run& run) { only = run; });
  return only;
}

bool can_share_a_build(const Subject& subject, const Edit& edit) {
  return subject.driver() != nullptr || fits_in_a_schema(subject.outline, edit);
}

std::unique_ptr<Mutants> build_mutants(const Subject& subject, std::span<const Edit> edits,
                                       MutantBuild build, const Deadline& deadline) {
  return subject.driver() != nullptr ? build_for_driver(subject, edits, deadline)
                                     : build_schema(subject, edits, build);
}

RunLimits hurried(const Subject& subject, RunLimits limits, const Blob& input, double seconds) {
  constexpr double times_as_long = 5;
  constexpr double bytes_of_a_small_input = 16384;
  // The program itself may be quick only because it stops early.
  const double least = subject.language.pace.ample_seconds / 6 *
                       (1 + static_cast<double>(input.size()) / bytes_of_a_small_input);
  limits.cpu_seconds = std::min(limits.cpu_seconds, least + times_as_long * seconds);
  limits.output_bytes = std::min(limits.output_bytes, mib);
  return limits;
}

}  // namespace gallows

#include "cli/rehearsal.hpp"

#include <fmt/format.h>

#include "judging/submissions.hpp"
#include "package/sources.hpp"
#include "sandbox/program.hpp"

namespace gallows::cli {
namespace {

/// Empty if it is fast enough.
std::string overrun_by(const Program& program, const Problem& problem, const Caps& caps) {
  // HUSTOJ gives Java and Python this much more.
  const double extra_seconds = caps.sums_times && program.language().syntax != Syntax::c ? 2 : 0;
  double total = 0;
  for (const TestCase& test : problem.tests) {
    const double seconds = seconds_for(test, problem) + extra_seconds;
    const Usage usage = program
                            .run(test.input, {.cpu_seconds = seconds,
                                              .output_bytes = output_limit_mib(problem) << 20})
                            .usage;
    total += usage.cpu_seconds;
    if (usage.cpu_seconds > seconds || usage.exceeded == Exceeded::cpu)
      return fmt::format("more than {} s on the test {}", seconds, test.name);
    if (caps.sums_times && total > seconds)
      return fmt::format("more than the {} s that HUSTOJ would allow it for all the tests together",
                         seconds);
  }
  return "";
}

}  // namespace

void try_accepted_solutions(const Problem& problem, const Caps& caps, Remarks& remarks) {
  for (const auto& [name, source] : accepted_solutions(problem)) {
    try {
      const Sandbox sandbox(true, {});
      const Language& language = *language_by_name(name);
      const Program program(sandbox, language, code_of(name, source.text(), language), {});
      const std::string overrun = overrun_by(program, problem, caps);
      if (!overrun.empty())
        remarks.warnings.push_back(fmt::format(
            "the accepted solution {} fails this --time-limit: here it takes {}", name, overrun));
    } catch (const Error& error) {
      remarks.notes.push_back(
          fmt::format("{} could not be timed against --time-limit: {}", name, error.what()));
    }
  }
}

}  // namespace gallows::cli

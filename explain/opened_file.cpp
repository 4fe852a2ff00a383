#include <fmt/format.h>

#include "explain/detectors.hpp"
#include "support/pattern.hpp"
#include "support/text.hpp"

namespace gallows {

Causes detect_opened_file(Evidence& evidence) {
  if (!evidence.program.build || evidence.plain_run().verdict == Verdict::ac) return {};
  const std::vector<TestCase> plain = evidence.plain_tests();
  if (plain.size() < 2) return {};
  const Runner logging = evidence.program.build({Experiment::Kind::log_opens});
  const Run run = evidence.run_briefly(logging, plain.back());
  const auto opened = search(run.errors, literally(opened_file_mark) + "(.*)");
  // A program may look for a file, and turn to stdin if it is not there.
  const std::size_t compared = 200;
  const bool ignores_stdin =
      run.output.substr(0, compared) == evidence.plain_run().output.substr(0, compared);
  if (!opened || !ignores_stdin) return {};

  const std::string& path = (*opened)[1];
  const SourceLines& source = evidence.source;
  const std::string opens =
      R"(\b(freopen|fopen|open|[io]?fstream|File\w*|Paths|PrintWriter)\b.*\()";
  std::size_t line = source.find(literally(path.substr(path.find_last_of("/\\") + 1)) + "[\"']");
  const bool is_spelt_out = evidence.program.code.text.find(path) != std::string::npos;
  // The name may stand in a macro or a constant, and then it is the call that matters.
  if (!search(source.line(line), opens) && source.find(opens, line) != 0)
    line = source.find(opens, line);
  const auto cause_with = [&](const std::string& file) {
    return source.cause(
        CauseKind::file, line,
        fmt::format("{} opens {}. A judge gives the input on stdin, and reads stdout.",
                    source.subject(line), file));
  };
  Cause cause = cause_with("the file " + quote(path));
  // A name that the source does not spell out may be a piece of the input.
  if (!is_spelt_out && !plain.back().name.empty() && !is_sample(plain.back()))
    cause.discreet_message = cause_with("a file").message;
  return {cause};
}

}  // namespace gallows

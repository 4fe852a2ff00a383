#include "task/user/jury_program.hpp"

#include <fmt/format.h>

#include <cstring>

#include "support/pattern.hpp"
#include "support/text.hpp"
#include "support/unicode.hpp"

namespace gallows {

const Program& JuryProgram::program() const {
  const std::scoped_lock lock(building_);
  if (program_) return *program_;
  if (!build_error_.empty()) throw JuryError(build_error_);
  try {
    program_ = source_.language->build.empty()
                   ? std::make_unique<Program>(*sandbox_, source_.path)
                   : std::make_unique<Program>(*sandbox_, *source_.language, source_.code,
                                               BuildOptions{.flags = flags_});
    return *program_;
  } catch (const CompileError& error) {
    const auto first = search(error.details, R"((?m)^.*(error|Error|undefined).*)");
    build_error_ = fmt::format("{} does not compile: {}", title(),
                               first ? on_one_line((*first)[0]) : error.what());
    throw JuryError(build_error_);
  }
}

Execution JuryProgram::run(const Blob& input, double seconds, const Call& call,
                           const Experiment& experiment) const {
  return program().run(input, {seconds, 2048 * mib, 1024 * mib}, experiment, call);
}

std::string JuryProgram::mishap(const Execution& execution, bool quotes_it) const {
  const Usage& usage = execution.usage;
  switch (usage.exceeded) {
    case Exceeded::nothing: break;
    case Exceeded::memory: return "needs too much memory";
    case Exceeded::output: return "prints too much";
    case Exceeded::threads: return "starts too many threads";
    case Exceeded::cpu: return fmt::format("is still running after {:.0f} s", usage.cpu_seconds);
    case Exceeded::idle_time:
    case Exceeded::wall_clock: return "waits, and does not end";
  }
  const char* const signal = usage.signal == 0 ? nullptr : sigabbrev_np(usage.signal);
  std::string text = signal != nullptr ? fmt::format("crashes (SIG{})", signal)
                                       : fmt::format("ends with exit code {}", usage.exit_code);
  if (threw_exception(execution)) text = "throws an exception that nothing catches";
  if (execution.met_refusal) text += ", and seems to need something that the sandbox forbids";
  std::string_view said = trim_end(execution.errors);
  // Python names the error last, and the others first.
  said = source_.language->syntax == Syntax::python ? said.substr(said.rfind('\n') + 1)
                                                    : take_line(said);
  return quotes_it && !said.empty() ? text + ": " + on_one_line(said) : text;
}

bool ended_well(const Execution& execution) {
  return execution.succeeded() && execution.usage.exceeded == Exceeded::nothing;
}

bool threw_exception(const Execution& execution) {
  return execution.usage.exit_code == 1 &&
         search(execution.errors,
                R"((?m)^(Traceback \(most recent call last\):|Exception in thread ))");
}

Blob fit_to_keep(const Blob& output) { return output.size() <= mib ? Blob(output.text()) : output; }

std::string on_one_line(std::string_view said) {
  constexpr std::size_t longest = 300;
  said = trim_end(said);
  const std::string line =
      replace_matches(std::string(first_bytes(said, longest)), R"(\s*\n\s*)", " ");
  return printable(line) + (said.size() > longest ? "..." : "");
}

}  // namespace gallows

#pragma once

#include <memory>
#include <mutex>
#include <string>

#include "sandbox/program.hpp"
#include "task/files/jury_source.hpp"
#include "task/task.hpp"

namespace gallows {

/// One of a task's own programs. It is built once, when it is first needed, and runs in the
/// sandbox. Any number of threads may share it.
class JuryProgram {
 public:
  /// `role` is such as "checker".
  JuryProgram(const Sandbox& sandbox, std::string role, JurySource source,
              Words compiler_flags = {})
      : sandbox_(&sandbox),
        role_(std::move(role)),
        source_(std::move(source)),
        flags_(std::move(compiler_flags)) {}

  const JurySource& source() const { return source_; }

  /// "the checker check.cpp"
  std::string title() const { return "the " + role_ + ' ' + source_.path; }

  /// Throws JuryError if it does not compile.
  const Program& program() const;

  Execution run(const Blob& input, double seconds, const Call& call = {},
                const Experiment& experiment = {}) const;

  /// How a run ended badly, and with `quotes_it` the last thing that it said: "ends with exit code
  /// 3: n is too large".
  std::string mishap(const Execution& execution, bool quotes_it = true) const;

 private:
  const Sandbox* sandbox_;
  std::string role_;
  JurySource source_;
  Words flags_;
  mutable std::mutex building_;
  mutable std::unique_ptr<Program> program_;
  mutable std::string build_error_;
};

/// Within its limits, and with exit code 0.
bool ended_well(const Execution& execution);

/// In Python or Java, where that gives exit code 1.
bool threw_exception(const Execution& execution);

/// A small output is copied to memory, since many may be kept and each would hold a descriptor.
Blob fit_to_keep(const Blob& output);

/// The start of what a program said, as one printable line.
std::string on_one_line(std::string_view said);

}  // namespace gallows

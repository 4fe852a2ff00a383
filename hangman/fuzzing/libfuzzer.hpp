// A C or C++ program under libFuzzer, in the sandbox.
#pragma once

#include <functional>
#include <optional>
#include <string>
#include <vector>

#include "hangman/fuzzing/exchange.hpp"
#include "sandbox/compiler.hpp"

namespace gallows {

class LibFuzzer {
 public:
  /// Builds with the newest clang that has libFuzzer. Throws Error, saying why, if it cannot.
  LibFuzzer(const Sandbox& sandbox, const Language& language, Code code, const RunLimits& limits);

  struct Turn {
    HarnessStatus status;
    /// The program could have written over these, so they may not be legal.
    std::vector<std::string> kept;
    /// The one on which it failed, or on which it may have hung until it was stopped.
    std::string last_input;
    bool ended_by_itself = false;
    std::string errors;
  };

  /// Fuzzes for as long as `go_on` says, which is no more than `seconds`. It may be called from
  /// several threads at once.
  Turn run(const HarnessRequest& request, const std::string& seed, double seconds,
           const std::function<bool(const HarnessStatus&)>& go_on) const;

  /// The lines of the source that have code, none of which these inputs reach. Nothing if that
  /// cannot be measured.
  std::optional<std::vector<std::size_t>> unreached_lines(std::vector<std::string> inputs) const;

 private:
  void build_library(const std::string& name, const Words& flags) const;
  Job job_for(const std::string& library, const HarnessRequest& request, const std::string& seed,
              double seconds) const;

  const Sandbox* sandbox_;
  const Language* language_;
  Code code_;
  RunLimits limits_;
  Workspace box_;
  std::string clang_;
};

}  // namespace gallows

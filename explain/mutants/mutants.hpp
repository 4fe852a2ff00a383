// Many edits of one program, built together. To build each by itself would take from a twentieth of
// a second, in C, to two seconds, in C++.
#pragma once

#include <memory>
#include <span>

#include "explain/edits/edit.hpp"
#include "explain/edits/outline.hpp"
#include "judging/deadline.hpp"
#include "judging/runs.hpp"

namespace gallows {

/// A program, and the one of its files that is edited.
class Subject {
 public:
  /// With the file that it starts in.
  Subject(const Sandbox& box, const Language& its_language, Code its_code);
  /// The same program, with another of its files to be edited.
  Subject(const Subject& other, std::string its_file);
  /// The same program, after an edit.
  Subject(const Subject& earlier, const Edit& edit);

  const Sandbox& sandbox;
  const Language& language;
  const Code code;
  const std::string file;
  const SourceOutline outline;

  Code with_text(std::string text) const;
  Code with(const Edit& edit) const { return with_text(edited(outline.source(), edit)); }

  /// The user's own name for the file.
  const std::string& name() const { return file == code.built_name ? code.name : file; }

  /// What runs its mutants, in Java and Python; null in C and C++.
  const Program* driver() const { return driver_.get(); }

 private:
  std::shared_ptr<const Program> driver_;
};

/// How C and C++ are compiled.
enum class MutantBuild : std::uint8_t {
  /// With no optimisation, and with garbage in every variable that is not set.
  quick,
  sanitized,
  as_judged,
};

/// Each goes by the index of its edit. An edit with no changes gives the program itself.
class Mutants {
 public:
  using Visit = std::function<void(std::size_t mutant, const Run& run)>;

  virtual ~Mutants() = default;

  /// False if it does not compile.
  virtual bool is_built(std::size_t mutant) const = 0;

  /// Judges each in turn, until the deadline. They must be built.
  void judge_each(std::span<const std::size_t> mutants, const Task& task, const TestCase& test,
                  const RunLimits& limits, const Deadline& deadline, const Visit& visit) const;
  Run judge(std::size_t mutant, const Task& task, const TestCase& test,
            const RunLimits& limits) const;

  /// Runs the first, and perhaps some more after it.
  virtual std::vector<Execution> run_some(std::span<const std::size_t> mutants, const Blob& input,
                                          const RunLimits& limits) const = 0;
};

/// False for an edit of C or C++ that lies outside every function.
bool can_share_a_build(const Subject& subject, const Edit& edit);

/// Besides any that have no changes, the edits are one alone, or else all can share a build. Throws
/// CompileError if none can be built.
std::unique_ptr<Mutants> build_mutants(const Subject& subject, std::span<const Edit> edits,
                                       MutantBuild build, const Deadline& deadline);

/// For a mutant, on an input that the program itself takes `seconds` for. Many never end.
RunLimits hurried(const Subject& subject, RunLimits limits, const Blob& input, double seconds);

}  // namespace gallows

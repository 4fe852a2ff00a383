// Mutants of Java and Python. A driver in the same language compiles many in one process, and runs
// many in another. It is told which by its arguments:
//
//   compile SECONDS FILE SOURCE...  Stdin has a record for each edited text of FILE. For each, it
//                                   writes a record of the compiled program, or an empty one.
//   run SECONDS BYTES FILE ENTRY    The file gallows-mutants has records of compiled programs. For
//                                   each, it writes a record of the output on stdin.
//
// A record is a line with a size, and then that many bytes. That of an output has the exit status
// and the seconds on its line too. A driver ends at a mutant that takes too long.
#include <fmt/format.h>

#include <csignal>
#include <sstream>

#include "explain/mutants/builds.hpp"
#include "support/embedded.hpp"
#include "support/text.hpp"

namespace gallows {

const EmbeddedFiles& driver_files();

namespace {

constexpr int status_when_stopped = 124;

struct Record {
  std::string bytes;
  int status = 0;
  double seconds = 0;
};

std::string record_of(std::string_view bytes) { return fmt::format("{}\n{}", bytes.size(), bytes); }

/// Up to the first that is cut short.
std::vector<Record> records_in(std::string_view text) {
  std::vector<Record> records;
  while (!text.empty()) {
    std::istringstream line{std::string(take_line(text))};
    std::size_t size = 0;
    if (!(line >> size) || size > text.size()) break;
    records.push_back({std::string(text.substr(0, size))});
    line >> records.back().status >> records.back().seconds;
    text.remove_prefix(size);
  }
  return records;
}

/// Java, for a program that uses the compiler's own classes, and that must start soon.
const Language& java_with_javac() {
  static const Language language = [] {
    const char* const opening = "--add-exports=jdk.compiler/com.sun.tools.javac.api=ALL-UNNAMED";
    Language java = *language_for(".java");
    java.dialects = {{opening, "-XDstringConcat=inline"}};
    java.run.insert(java.run.begin() + 1, opening);
    return java;
  }();
  return language;
}

class DrivenMutants : public Mutants {
 public:
  DrivenMutants(const Subject& subject, std::span<const Edit> edits, const Deadline& deadline)
      : subject_(subject) {
    constexpr double most_seconds = 60;
    std::string texts;
    for (const Edit& edit : edits) texts += record_of(edited(subject.outline.source(), edit));
    const double seconds = std::min(deadline.seconds_left(), most_seconds);
    Words arguments{"compile", fmt::to_string(seconds), subject.file, subject.code.built_name};
    for (const auto& [path, text] : subject.code.neighbours) arguments.push_back(path);
    RunLimits limits = build_limits;
    limits.cpu_seconds += 2 * seconds;
    compiled_ = records_in(subject.driver()->run(texts, limits, {}, {arguments}).output.text());
  }

  bool is_built(std::size_t mutant) const override {
    return mutant < compiled_.size() && !compiled_[mutant].bytes.empty();
  }

  std::vector<Execution> run_some(std::span<const std::size_t> mutants, const Blob& input,
                                  const RunLimits& limits) const override {
    std::string programs;
    for (const std::size_t mutant : mutants) programs += record_of(compiled_[mutant].bytes);
    const Code& code = subject_.code;
    const Words arguments{"run", fmt::to_string(limits.cpu_seconds),
                          std::to_string(limits.output_bytes), subject_.file,
                          code.main_class.empty() ? code.built_name : code.main_class};
    // It starts no more mutants after a second, or after so many bytes of output.
    const RunLimits whole{2 * limits.cpu_seconds + 5, limits.memory_bytes,
                          3 * limits.output_bytes + mib};
    Execution driven = subject_.driver()->run(
        input, whole, {},
        {arguments, {{"gallows-mutants", programs}, {"gallows-output", "", true}}});
    std::vector<Execution> executions;
    for (Record& record : records_in(driven.output.text())) {
      if (executions.size() == mutants.size()) break;
      executions.push_back({{.exit_code = record.status, .cpu_seconds = record.seconds},
                            std::move(record.bytes),
                            ""});
    }
    Usage& usage = driven.usage;
    if (usage.signal == SIGPROF || usage.exit_code == status_when_stopped)
      usage.exceeded = Exceeded::cpu;
    // The mutant that it was running is to blame for its end.
    if (executions.size() < mutants.size() && (executions.empty() || !driven.succeeded()))
      executions.push_back({usage, "", ""});
    return executions;
  }

 private:
  const Subject& subject_;
  std::vector<Record> compiled_;
};

}  // namespace

std::shared_ptr<const Program> build_driver(const Sandbox& sandbox, const Language& language,
                                            const Code& code) {
  const bool is_java = language.syntax == Syntax::java;
  const std::string name = is_java ? "MutantDriver.java" : "mutant_driver.py";
  // Python's imports start from the folder of the file that is run.
  const std::string place =
      std::filesystem::path(code.built_name).replace_filename("gallows-" + name);
  Code driver{name, is_java ? name : place,
              std::string(driver_files().text("explain/mutants/" + name)), code.neighbours};
  driver.neighbours[code.built_name] = code.text;
  return std::make_shared<const Program>(sandbox, is_java ? java_with_javac() : language,
                                         std::move(driver), BuildOptions());
}

std::unique_ptr<Mutants> build_for_driver(const Subject& subject, std::span<const Edit> edits,
                                          const Deadline& deadline) {
  return std::make_unique<DrivenMutants>(subject, edits, deadline);
}

}  // namespace gallows

#include "sandbox/program.hpp"

#include <fmt/format.h>

#include "sandbox/java.hpp"
#include "support/embedded.hpp"
#include "support/pattern.hpp"
#include "support/stream.hpp"

namespace gallows {

const EmbeddedFiles& sandbox_files();

namespace {

namespace fs = std::filesystem;

constexpr const char* shadow_memory_refused =
    "ReserveShadowMemoryRange failed|Shadow memory range interleaves";

/// The sanitizers then say where an abort comes from, and fill fresh blocks with a known byte.
Words sanitizer_variables(const Experiment& experiment) {
  const bool garbage = experiment.kind == Experiment::Kind::garbage_everywhere ||
                       experiment.kind == Experiment::Kind::garbage_on_the_heap;
  return {fmt::format("ASAN_OPTIONS=detect_leaks=0:verify_asan_link_order=0:handle_abort=1:"
                      "print_legend=0:quarantine_size_mb=16:"
                      "max_malloc_fill_size={}:malloc_fill_byte={}{}",
                      mib, garbage ? 0x55 : 0,
                      experiment.survives_memory_errors
                          ? ":halt_on_error=0:alloc_dealloc_mismatch=0:new_delete_type_mismatch=0"
                          : ""),
          "UBSAN_OPTIONS=print_stacktrace=1", "GLIBCXX_DEBUG_MESSAGE_LENGTH=0"};
}

}  // namespace

Program::Program(const Sandbox& sandbox, const Language& language, Code code,
                 const BuildOptions& options)
    : sandbox_(&sandbox),
      language_(&language),
      checks_(language.sanitizer_flags.empty() ? Checks::none : options.checks),
      box_(sandbox.folder()) {
  code_ = build(sandbox, language, std::move(code), box_, options);
  if (language.syntax == Syntax::java) choose_main_class();
  if (language.syntax == Syntax::python && !code_.neighbours.empty()) {
    main_ = "gallows-start.py";
    box_.write(main_, sandbox_files().text("start.py"));
  }
}

Program::Program(const Sandbox& sandbox, const fs::path& executable)
    : sandbox_(&sandbox),
      language_(&executable_language()),
      code_{executable.filename(), "", ""},
      box_(sandbox.folder()) {
  box_.write(program_name, file_stream(executable));
  wait_for_starting_children();
}

void Program::choose_main_class() {
  if (sandbox_->inside(box_.path()).string().find(':') != std::string::npos)
    throw Error(temporary_folder_name() + " has a colon in it, which Java's class path cannot");
  other_mains_ = java_main_classes(box_.path(), code_.text, fs::path(code_.name).stem());
  if (other_mains_.empty()) throw CompileError("no class has a main method");
  if (code_.main_class.empty()) code_.main_class = other_mains_.front();
  main_ = code_.main_class;
  std::erase(other_mains_, main_);
}

std::string Program::note() const {
  if (other_mains_.empty()) return "";
  return fmt::format("class {} was run; there is a main method in {} too", main_,
                     fmt::join(other_mains_, ", "));
}

Words Program::command_for(const RunLimits& limits, const Experiment& experiment) const {
  Words variables;
  if (checks_ != Checks::none) variables = sanitizer_variables(experiment);
  if (experiment.kind != Experiment::Kind::none) {
    append(variables, {"LD_PRELOAD=" + sandbox_->shim_inside().string(),
                       fmt::format("GALLOWS_EXPERIMENT={} {}", static_cast<int>(experiment.kind),
                                   experiment.variable)});
  }
  // Through env, so that they do not reach the supervisor.
  Words command;
  if (!variables.empty()) command = {"/usr/bin/env"};
  append(command, variables);
  append(command, expanded(*sandbox_, *language_, language_->run,
                           {{"{box}", sandbox_->inside(box_.path())},
                            {"{source}", code_.built_name},
                            {"{main}", main_},
                            {"{mib}", std::to_string(limits.memory_bytes / mib)}}));
  return command;
}

Execution Program::run(const Blob& input, RunLimits limits, const Experiment& experiment,
                       const Call& call) const {
  Words command = command_for(limits, experiment);
  append(command, call.arguments);
  limits.memory_bytes += language_->runtime_mib * mib;
  if (checks_ != Checks::none) {
    // The sanitizers' own needs: shadow memory, a quarantine, the checks, and a second to report.
    limits.memory_bytes = 3 * limits.memory_bytes + 512 * mib;
    limits.cpu_seconds = 3 * limits.cpu_seconds + (checks_ == Checks::all ? 1 : 0);
  }
  Execution execution = sandbox_->run({.command = command,
                                       .box = box_.path(),
                                       .input = input,
                                       .limits = limits,
                                       .files = call.files,
                                       .idle = &idle_});
  if (checks_ != Checks::none && !execution.succeeded() &&
      search(execution.errors, shadow_memory_refused))
    throw Error("ASan cannot reserve its memory here; is there a limit such as ulimit -v?");
  if (!execution.succeeded() &&
      execution.errors.find(language_->out_of_memory) != std::string::npos) {
    execution.usage.exceeded = Exceeded::memory;
  }
  return execution;
}

}  // namespace gallows

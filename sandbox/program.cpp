#include "sandbox/program.hpp"

#include <fcntl.h>
#include <fmt/format.h>
#include <unistd.h>

#include <boost/algorithm/string/replace.hpp>
#include <map>
#include <optional>
#include <system_error>

#include "sandbox/java.hpp"
#include "sandbox/source_text.hpp"
#include "support/source.hpp"
#include "support/text.hpp"

namespace gallows {
namespace {

namespace fs = std::filesystem;

constexpr std::uint64_t mib = 1 << 20;
constexpr RunLimits build_limits{
    .cpu_seconds = 20, .memory_bytes = 1024 * mib, .output_bytes = 64 * mib};

/// `gets` has left the standard headers, but not the library or the judges.
constexpr std::string_view gets_header =
    "#ifdef __cplusplus\nextern \"C\"\n#endif\nchar* gets(char*);\n";

std::string read_source(const fs::path& file) {
  std::string text;
  copy(file_source(file), [&](std::string_view bytes) {
    text += bytes;
    if (text.size() > 4 * mib) throw CompileError("the source is larger than 4 MiB");
  });
  if (has_utf16_bom(text)) {
    throw CompileError("the source is UTF-16; save it as UTF-8");
  }
  if (text.starts_with(utf8_bom)) text.erase(0, utf8_bom.size());
  return without_false_backslashes(std::move(text));
}

/// A command of the language, with its tool found and each {name} filled in.
Words expanded(const Sandbox& sandbox, const Language& language, Words command,
               const std::map<std::string, std::string>& values) {
  if (!command[0].starts_with("{box}")) {
    const std::optional<fs::path> tool = sandbox.find_tool(command[0]);
    if (!tool) {
      throw Error(language.name + " needs " + command[0] +
                  ", and the PATH has none that can be used");
    }
    command[0] = *tool;
  }
  for (std::string& word : command) {
    for (const auto& [name, value] : values) boost::replace_all(word, name, value);
  }
  return command;
}

bool succeeded(const Execution& execution) {
  return execution.usage.exit_code == 0 && execution.usage.signal == 0;
}

/// Whether the largest file that a build may write would fit, within the disk and any quota.
bool has_room(const Workspace& box) {
  const fs::path path = box.path() / "room";
  const int file = open(path.c_str(), O_WRONLY | O_CREAT | O_CLOEXEC, 0600);
  if (file < 0) return false;
  const bool fits = posix_fallocate(file, 0, static_cast<off_t>(build_limits.output_bytes)) == 0;
  close(file);
  unlink(path.c_str());
  return fits;
}

void require_started(const Execution& execution, const std::string& what) {
  if (const int error = execution.usage.start_error) {
    throw Error("cannot start " + what + ": " + std::generic_category().message(error));
  }
}

}  // namespace

Program::Program(const Sandbox& sandbox, const fs::path& file, const Language& language,
                 bool sanitize)
    : sandbox_(&sandbox),
      language_(&language),
      sanitized_(sanitize && !language.sanitizer_flags.empty()),
      box_(sandbox.folder()) {
  if (language.build.empty()) {
    box_.write("program", file_source(file));
    return;
  }
  const bool java = language.name == "Java";
  source_ = java ? as_utf8(read_source(file)) : read_source(file);
  source_name_ = (java ? java_file_stem(source_) : "solution") + language.extensions.front();
  box_.write(source_name_, source_);
  box_.write("gets.h", gets_header);
  build(file.filename());
  if (java) choose_main_class(file.stem());
}

void Program::build(const std::string& original_name) {
  std::vector<std::string> errors;
  for (const Words& dialect : language_->dialects) {
    const Execution result = compile(box_, source_name_, dialect);
    if (result.usage.exceeded != Exceeded::nothing) {
      throw CompileError("the compiler went past its limits of 20 s and 1 GiB");
    }
    if (succeeded(result)) {
      // A confined linker cannot set a mode.
      std::error_code has_none;
      fs::permissions(box_.path() / "program", fs::perms::owner_all, has_none);
      return;
    }
    errors.push_back(result.errors);
  }
  require_fit_machine(fmt::to_string(fmt::join(errors, "")));
  throw CompileError("it does not compile",
                     boost::replace_all_copy(errors.front(), source_name_, original_name));
}

Execution Program::compile(const Workspace& box, const std::string& source_name,
                           const Words& dialect) const {
  Words command = expanded(*sandbox_, *language_, language_->build, {{"{source}", source_name}});
  append(command, dialect);
  if (sanitized_) append(command, language_->sanitizer_flags);
  Execution result = sandbox_->run({command, box.path(), true, "", build_limits});
  require_started(result, command[0]);
  return result;
}

/// Throws Error if a failed build may not be the source's fault. A source can make a compiler say
/// anything, so what it says is only a reason to look.
void Program::require_fit_machine(const std::string& errors) const {
  const auto mentions = [&](int error) {
    return errors.find(std::generic_category().message(error)) != std::string::npos;
  };
  if ((mentions(ENOSPC) || mentions(EDQUOT)) && !has_room(box_)) {
    throw Error(temporary_folder_name() + " is too full to build it");
  }
  const Workspace box(sandbox_->folder());
  const std::string name = "Main" + language_->extensions.front();
  box.write(name, language_->trivial_source);
  box.write("gets.h", gets_header);
  const Execution trial = compile(box, name, language_->dialects.front());
  if (succeeded(trial)) return;
  const std::string said = trial.errors + trial.output.text();
  std::string_view reason = said;
  throw Error(language_->build.front() +
              " cannot build even a trivial program here: " + std::string(take_line(reason)));
}

void Program::choose_main_class(const std::string& file_stem) {
  if (sandbox_->inside(box_.path()).string().find(':') != std::string::npos)
    throw Error(temporary_folder_name() + " has a colon in it, which Java's class path cannot");
  const std::optional<MainClass> chosen = java_main_class(box_.path(), source_, file_stem);
  if (!chosen) throw CompileError("no class has a main method");
  main_class_ = chosen->name;
  if (chosen->rivals.empty()) return;
  note_ = fmt::format("class {} was run, as the first with a main method; there is one in {} too",
                      main_class_, fmt::join(chosen->rivals, ", "));
}

Execution Program::run(const Blob& input, RunLimits limits) const {
  const Words command = expanded(*sandbox_, *language_, language_->run,
                                 {{"{box}", sandbox_->inside(box_.path())},
                                  {"{main}", main_class_},
                                  {"{mib}", std::to_string(limits.memory_bytes / mib)}});
  limits.memory_bytes += language_->runtime_mib * mib;
  if (sanitized_) {
    // The sanitizers' own needs: shadow memory, a quarantine of 256 MiB, and the checks.
    limits.memory_bytes = 3 * limits.memory_bytes + 512 * mib;
    limits.cpu_seconds *= 3;
  }
  Execution execution = sandbox_->run({command, box_.path(), false, input, limits});
  require_started(execution, "it");
  if (!succeeded(execution) &&
      execution.errors.find(language_->out_of_memory) != std::string::npos) {
    execution.usage.exceeded = Exceeded::memory;
  }
  return execution;
}

std::string compiler_version(const Sandbox& sandbox, const Language& language) {
  if (language.version.empty() || !sandbox.find_tool(language.version.front())) return "";
  const Execution result =
      sandbox.run({expanded(sandbox, language, language.version, {}), sandbox.folder()});
  const std::string said = result.output.text() + result.errors;
  std::string_view lines = said;
  return succeeded(result) ? std::string(take_line(lines)) : "";
}

}  // namespace gallows

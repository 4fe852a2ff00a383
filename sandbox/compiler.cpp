#include "sandbox/compiler.hpp"

#include <fcntl.h>
#include <fmt/format.h>
#include <unistd.h>

#include <algorithm>
#include <boost/algorithm/string/replace.hpp>
#include <system_error>

#include "support/folders.hpp"
#include "support/pattern.hpp"
#include "support/text.hpp"

namespace gallows {
namespace {

namespace fs = std::filesystem;

/// Every C and C++ source starts with this. `gets` has left the standard headers, but not the
/// library or the judges. The marks ask the shim, if it is loaded, whether to spoil a variable.
/// A member of a static object starts as zero, so that is left alone.
constexpr std::string_view prelude = R"(#ifdef __cplusplus
extern "C" {
#endif
char* gets(char*);
int gallows_is_garbage(int) __attribute__((weak));
#ifdef __cplusplus
}
#endif
#define GALLOWS_GARBAGE(number) (gallows_is_garbage && gallows_is_garbage(number) ? 0x55555555 : 0)
#define GALLOWS_UNSET(variable, number) \
  __builtin_memset((void*)&(variable), GALLOWS_GARBAGE(number) & 0xFF, sizeof(variable));
#define GALLOWS_UNSET_MEMBER(member, number) { \
  extern char gallows_end_of_statics[] __asm__("_end"); \
  if ((char*)this > gallows_end_of_statics) GALLOWS_UNSET(this->member, number) }
)";
constexpr const char* prelude_name = "gallows-prelude.h";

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

Words filled_in(Words command, const std::map<std::string, std::string>& values) {
  for (std::string& word : command) {
    for (const auto& [name, value] : values) boost::replace_all(word, name, value);
  }
  return command;
}

/// With what the standard headers brought along until GCC 12, for a dialect that asks for that.
std::string prelude_for(const Code& code) {
  bool has_functional = code.text.find("<functional>") != std::string::npos;
  for (const auto& [path, text] : code.neighbours)
    has_functional = has_functional || text.find("<functional>") != std::string::npos;
  return fmt::format(
      "{}#if defined(GALLOWS_OLD_HEADERS) && __GNUC__ > 12\n#include <cstdint>\n{}#endif\n",
      prelude, has_functional ? "#include <algorithm>\n#include <cstdlib>\n" : "");
}

}  // namespace

PrecompiledLibrary::PrecompiledLibrary(const Sandbox& sandbox, const Language& language)
    : box_(sandbox.folder()) {
  box_.write(prelude_name, fmt::format("{}#include <bits/stdc++.h>\n", prelude));
  if (!sandbox.find_tool(language.precompile.front())) return;
  Words command = expanded(sandbox, language, language.precompile, {{"{prelude}", prelude_name}});
  append(command, language.dialects.front());
  RunLimits limits = build_limits;
  limits.output_bytes = 512 * mib;
  if (sandbox.run({command, box_.path(), true, "", limits}).succeeded()) return;
  fs::remove(box_.path() / fmt::format("{}.gch", prelude_name));
}

bool PrecompiledLibrary::suits(const Code& code) {
  // Only blanks, comments and other standard headers may come before it.
  return code.units.empty() &&
         search(
             code.text,
             R"(\A(?s:\s|//[^\n\\]*\n|/\*(?:[^*]|\*+[^*/])*\*+/|#\s*include\s*<\w+>)*#\s*include\s*<bits/stdc\+\+\.h>)")
             .has_value();
}

Compiler::Compiler(const Sandbox& sandbox, const Code& code, const Workspace& box,
                   BuildOptions options)
    : sandbox_(&sandbox), box_(&box), options_(std::move(options)) {
  const auto write = [&](const std::string& path, const std::string& text) {
    create_folder((box.path() / path).parent_path());
    box.write(path, text);
  };
  write(prelude_name, prelude_for(code));
  write(code.built_name, code.text);
  for (const auto& [path, text] : code.neighbours) write(path, text);
  if (!PrecompiledLibrary::suits(code)) options_.library = nullptr;
}

Execution Compiler::compile(const Language& language, const std::string& source,
                            const std::string& output, const Words& after_source) {
  std::optional<Execution> first;
  for (const Words& dialect : language.dialects) {
    Execution result = run_build(language, dialect, source, output, after_source);
    if (result.succeeded()) return result;
    if (!first) first = std::move(result);
  }
  return first.value();
}

std::string Compiler::all_errors(Language language, const Words& dialect,
                                 const std::string& source) {
  // Only the two ends of stderr are kept, so it goes to stdout.
  Words command{"sh", "-c", R"(exec "$@" 2>&1)", "sh"};
  append(command, expanded(*sandbox_, language, language.build, {}));
  append(command, {"-fsyntax-only", "-fmax-errors=0", "-fdiagnostics-plain-output"});
  language.build = command;
  return run_build(language, dialect, source, program_name, {}).output.text();
}

Execution Compiler::link(const Language& language, const std::string& object,
                         const Words& after_object) {
  return run_build(language, language.dialects.front(), object, program_name, after_object);
}

Execution Compiler::run_build(const Language& language, const Words& dialect,
                              const std::string& source, const std::string& output,
                              const Words& after_source) {
  std::string first_header = prelude_name;
  if (options_.library != nullptr && !language.precompile.empty())
    first_header = sandbox_->library_inside(options_.library->folder()) / prelude_name;
  Words command = language.build;
  // Before the libraries, which serve only the files that come earlier.
  const auto place = std::ranges::find(command, "{source}");
  command.insert(place == command.end() ? place : place + 1, after_source.begin(),
                 after_source.end());
  append(command, dialect);
  if (options_.checks != Checks::none) append(command, language.sanitizer_flags);
  if (options_.checks == Checks::all) append(command, language.checking_flags);
  append(command, options_.flags);
  return run(language,
             filled_in(command,
                       {{"{source}", source}, {"{prelude}", first_header}, {"{output}", output}}));
}

Execution Compiler::run(const Language& language, Words command) {
  constexpr double most_seconds_in_all = 100;
  if (cpu_seconds_ > most_seconds_in_all)
    throw Error(fmt::format("its files take more than {} s to compile", most_seconds_in_all));
  Job job{.command = expanded(*sandbox_, language, std::move(command), {}),
          .box = box_->path(),
          .is_build = true,
          .limits = build_limits};
  if (options_.library != nullptr) job.library = options_.library->folder();
  Execution result = sandbox_->run(job);
  cpu_seconds_ += result.usage.cpu_seconds;
  if (result.usage.exceeded != Exceeded::nothing)
    throw CompileError("the compiler went past its limits of 20 s and 1 GiB");
  return result;
}

void Compiler::require_fit_machine(const Language& language, const std::string& errors) const {
  // A source can make a compiler say anything, so what it says is only a reason to look.
  const auto mentions = [&](int error) {
    return errors.find(std::generic_category().message(error)) != std::string::npos;
  };
  if ((mentions(ENOSPC) || mentions(EDQUOT)) && !has_room(*box_))
    throw Error(temporary_folder_name() + " is too full to build it");
  const Workspace box(sandbox_->folder());
  const std::string name = "Main" + language.extensions.front();
  const Execution trial =
      Compiler(*sandbox_, {name, name, language.trivial_source}, box, {options_.checks})
          .compile(language, name, program_name);
  if (trial.succeeded()) return;
  const std::string said = trial.errors + trial.output.text();
  std::string_view reason = said;
  throw Error(language.build.front() +
              " cannot build even a trivial program here: " + std::string(take_line(reason)));
}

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
  return filled_in(std::move(command), values);
}

std::string compiler_version(const Sandbox& sandbox, const Language& language) {
  if (language.version.empty() || !sandbox.find_tool(language.version.front())) return "";
  const Execution result =
      sandbox.run({expanded(sandbox, language, language.version, {}), sandbox.folder()});
  const std::string said = result.output.text() + result.errors;
  std::string_view lines = said;
  return result.succeeded() ? std::string(take_line(lines)) : "";
}

}  // namespace gallows

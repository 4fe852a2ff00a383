#include "sandbox/program.hpp"

#include <boost/algorithm/string/replace.hpp>
#include <optional>
#include <system_error>

#include "sandbox/java.hpp"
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
  // A Big5 or GBK character can end in the byte of a backslash. At the end of a comment, that would
  // make the next line part of the comment.
  for (std::size_t at = 1; at + 1 < text.size(); ++at) {
    const bool ends_line = text[at + 1] == '\n' || text[at + 1] == '\r';
    if (text[at] == '\\' && ends_line && (text[at - 1] & 0x80) != 0) text[at] = '_';
  }
  return text.starts_with(utf8_bom) ? text.substr(utf8_bom.size()) : text;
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
    box_.write("program", read_all(file_source(file)));
    return;
  }
  const bool java = language.name == "Java";
  source_ = java ? as_utf8(read_source(file)) : read_source(file);
  const std::string stem = java ? java_file_stem(source_) : "solution";
  source_name_ = stem + language.extensions.front();
  box_.write(source_name_, source_);
  box_.write("gets.h", gets_header);
  build(file.filename());
  if (!java) return;
  const std::optional<std::string> main_class = java_main_class(box_.path(), stem);
  if (!main_class) throw CompileError("no class has a main method");
  main_class_ = *main_class;
}

void Program::build(const std::string& original_name) {
  std::optional<std::string> first_errors;
  for (const Words& dialect : language_->dialects) {
    Words command = expand(language_->build, 0);
    command.insert(command.end(), dialect.begin(), dialect.end());
    if (sanitized_) {
      command.insert(command.end(), language_->sanitizer_flags.begin(),
                     language_->sanitizer_flags.end());
    }
    const Execution result = sandbox_->run({command, box_.path(), true, "", build_limits});
    require_started(result, command[0]);
    if (result.usage.exceeded != Exceeded::nothing) {
      throw CompileError("the compiler went past its limits of 20 s and 1 GiB");
    }
    if (result.usage.exit_code == 0 && result.usage.signal == 0) return;
    if (!first_errors) first_errors = result.errors;
  }
  throw CompileError("it does not compile",
                     boost::replace_all_copy(*first_errors, source_name_, original_name));
}

Words Program::expand(Words command, std::uint64_t memory_bytes) const {
  if (!command[0].starts_with("{box}")) {
    const std::optional<fs::path> tool = sandbox_->find_tool(command[0]);
    if (!tool)
      throw Error(language_->name + " needs " + command[0] +
                  ", and the PATH has none that can be used");
    command[0] = *tool;
  }
  for (std::string& word : command) {
    boost::replace_all(word, "{source}", source_name_);
    boost::replace_all(word, "{main}", main_class_);
    boost::replace_all(word, "{mib}", std::to_string(memory_bytes / mib));
    boost::replace_all(word, "{box}", sandbox_->inside(box_.path()).string());
  }
  return command;
}

Execution Program::run(std::string_view input, RunLimits limits) const {
  const Words command = expand(language_->run, limits.memory_bytes);
  limits.memory_bytes += language_->runtime_mib * mib;
  if (sanitized_) {
    // The sanitizers' own needs: shadow memory, a quarantine of 256 MiB, and the checks.
    limits.memory_bytes = 3 * limits.memory_bytes + 512 * mib;
    limits.cpu_seconds *= 3;
  }
  Execution execution = sandbox_->run({command, box_.path(), false, input, limits});
  require_started(execution, "it");
  Usage& usage = execution.usage;
  if ((usage.exit_code != 0 || usage.signal != 0) &&
      execution.errors.find(language_->out_of_memory) != std::string::npos) {
    usage.exceeded = Exceeded::memory;
  }
  return execution;
}

}  // namespace gallows

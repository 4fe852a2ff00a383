#include <fmt/format.h>

#include <algorithm>
#include <set>

#include "sandbox/compiler.hpp"
#include "sandbox/java.hpp"
#include "support/pattern.hpp"
#include "support/stream.hpp"

namespace gallows {
namespace {

namespace fs = std::filesystem;

/// The last step of a build, and the paths of the files that went into it.
struct Built {
  Execution result;
  std::set<std::string> used = {};
};

/// Builds C and C++. Units go into an archive, from which the linker takes only those that it
/// needs.
class Linker {
 public:
  Linker(Compiler& compiler, const Language& language, const Code& code)
      : compiler_(&compiler), language_(&language), code_(&code) {}

  Built run() && {
    if (code_->units.empty()) {
      const Execution result = compiler_->compile(*language_, code_->built_name, program_name,
                                                  {"-MD", "-MF", rule_of(0)});
      return {result, result.succeeded() ? files_behind(0) : std::set<std::string>()};
    }
    const Execution entry = compile(*language_, code_->built_name, 0);
    if (!entry.succeeded()) return {entry};
    Built built = link(false);
    // An IDE for C++ compiles `.c` files as C++, and their headers then have no extern "C".
    const bool has_c_in_cpp = language_ == language_for(".cpp") &&
                              std::ranges::any_of(code_->units, [](const std::string& unit) {
                                return unit.ends_with(".c");
                              });
    if (built.result.succeeded() || !has_c_in_cpp) return built;
    const Built as_cpp = link(true);
    return as_cpp.result.succeeded() ? as_cpp : built;
  }

 private:
  static std::string object_of(std::size_t number) { return fmt::format("gallows-{}.o", number); }
  static std::string rule_of(std::size_t number) { return fmt::format("gallows-{}.d", number); }

  Execution compile(const Language& language, const std::string& source, std::size_t number) {
    return compiler_->compile(language, source, object_of(number),
                              {"-c", "-MD", "-MF", rule_of(number)});
  }

  /// A source and all that it includes, from the rule for `make` that the compiler wrote.
  std::set<std::string> files_behind(std::size_t number) const {
    const std::string rule = read_all(file_stream(compiler_->box().path() / rule_of(number)));
    std::set<std::string> files;
    for (const Match& word : search_all(rule, R"((?:\\[ #]|[^\s\\])+)"))
      files.insert(
          fs::path(replace_matches(word[0], R"(\\(.)|\$(\$))", R"(\1\2)")).lexically_normal());
    return files;
  }

  /// The first function or variable that a failed link lacks, unless that is `main`.
  static std::optional<Match> missing_in(const Execution& link) {
    if (search(link.errors, "undefined reference to `main'")) return std::nullopt;
    return search(link.errors, R"(undefined reference to `(?:[\w ]+ )?(?:\w+::)*(\w+))");
  }

  /// Adds one unit after another, until nothing is missing.
  Built link(bool all_as_cpp) {
    const std::string archive = all_as_cpp ? "gallows-cpp.a" : "gallows.a";
    const Language* linker = language_;
    Execution result = compiler_->link(*linker, object_of(0), {});
    std::map<std::string, Execution> broken;
    for (std::size_t number = 1; number <= code_->units.size() && missing_in(result); ++number) {
      const std::string& unit = code_->units[number - 1];
      const Language* const own =
          all_as_cpp ? language_ : language_for(fs::path(unit).extension().string());
      const Execution compiled = compile(*own, unit, number);
      if (!compiled.succeeded()) {
        broken.emplace(unit, compiled);
        continue;
      }
      if (own == language_for(".cpp")) linker = own;
      compiler_->run(*own, {"ar", "rcs", archive, object_of(number)});
      result = compiler_->link(*linker, object_of(0), {archive, "-Wl,-t,-t"});
    }
    // A unit that does not compile is the cause, if it has what is missing.
    const std::optional<Match> missing = missing_in(result);
    for (const auto& [unit, failure] : broken) {
      if (missing && search(code_->neighbours.at(unit), R"(\b)" + (*missing)[1] + R"(\b)"))
        return {failure};
    }
    std::set<std::string> used = files_behind(0);
    for (const Match& member : search_all(result.output.text(), R"(\.a\)? ?\(?gallows-(\d+)\.o)"))
      used.merge(files_behind(std::stoul(member[1])));
    return {result, used};
  }

  Compiler* compiler_;
  const Language* language_;
  const Code* code_;
};

/// javac finds a class that has a file of its own name. Any other is added when an error names it.
Built build_java(Compiler& compiler, const Language& language, const Code& code) {
  Words added;
  Built built{compiler.compile(language, code.built_name, program_name)};
  const auto is_missing = [&](const std::string& unit) {
    const auto is_named = [&](const std::string& name) {
      return search(built.result.errors,
                    R"(\b(class|variable|package) )" + literally(name) + R"(\s)")
          .has_value();
    };
    return std::ranges::count(added, unit) == 0 &&
           std::ranges::any_of(top_level_classes(code.neighbours.at(unit)), is_named);
  };
  while (!built.result.succeeded()) {
    const auto unit = std::ranges::find_if(code.units, is_missing);
    if (unit == code.units.end()) return built;
    added.push_back(*unit);
    built.result = compiler.compile(language, code.built_name, program_name, added);
  }
  for (const auto& [path, text] : code.neighbours) {
    if (fs::exists((compiler.box().path() / path).replace_extension(".class")))
      built.used.insert(path);
  }
  return built;
}

Built build_by_syntax(Compiler& compiler, const Language& language, const Code& code) {
  if (language.syntax == Syntax::c) return Linker(compiler, language, code).run();
  if (language.syntax == Syntax::java) return build_java(compiler, language, code);
  // What an interpreter uses is known only as it runs.
  Built built{compiler.compile(language, code.built_name, program_name)};
  for (const auto& [path, text] : code.neighbours) built.used.insert(path);
  return built;
}

}  // namespace

Code build(const Sandbox& sandbox, const Language& language, Code code, const Workspace& box,
           const BuildOptions& options) {
  Compiler compiler(sandbox, code, box, options);
  const auto [result, used] = build_by_syntax(compiler, language, code);
  if (!result.succeeded()) {
    compiler.require_fit_machine(language, result.errors);
    throw CompileError("it does not compile",
                       with_files_renamed(result.errors, {{code.built_name, code.name}}));
  }
  // A confined linker cannot set a mode.
  std::error_code has_none;
  fs::permissions(box.path() / program_name, fs::perms::owner_all, has_none);
  std::erase_if(code.neighbours, [&](const auto& file) { return !used.contains(file.first); });
  std::erase_if(code.units, [&](const std::string& unit) { return !used.contains(unit); });
  return code;
}

}  // namespace gallows

#include "sandbox/languages.hpp"

#include <algorithm>

#include "support/folders.hpp"

namespace gallows {
namespace {

/// Compiling ahead makes a syntax error a CE, and lets comments be in any encoding.
constexpr const char* python_build =
    "import importlib.util, marshal, sys\n"
    "sys.tracebacklimit = 0\n"
    "text = open(sys.argv[1], encoding='utf-8-sig', errors='replace').read()\n"
    "code = marshal.dumps(compile(text, sys.argv[1], 'exec'))\n"
    "with open(sys.argv[2], 'wb') as file:\n"
    "    file.write(importlib.util.MAGIC_NUMBER + bytes(12) + code)\n";

/// The prelude then includes what the standard headers of GCC 12 brought along, and later ones do
/// not.
constexpr const char* old_headers = "-DGALLOWS_OLD_HEADERS";

Language compiled_by(const std::string& compiler, std::string name, Words extensions,
                     std::vector<Words> dialects, Words precompile = {}) {
  return {.name = std::move(name),
          .extensions = std::move(extensions),
          .syntax = Syntax::c,
          .build = {compiler, "-O2", "-DONLINE_JUDGE", "-w", "-fmax-errors=3", "-include",
                    "{prelude}", "-o", "{output}", "{source}", "-lm", "-pthread"},
          .dialects = std::move(dialects),
          .sanitizer_flags = {"-g", "-O1", "-fsanitize=address,undefined",
                              "-fno-sanitize-recover=all", "-D_GLIBCXX_ASSERTIONS"},
          .checking_flags = {"-O0", "-ftrivial-auto-var-init=zero", "-D_GLIBCXX_DEBUG",
                             "-fsanitize-recover=address"},
          .precompile = std::move(precompile),
          .trivial_source = "#include <stdio.h>\nint main(void) { return 0; }\n",
          .version = {compiler, "--version"},
          .run = {"{box}/{main}"},
          .out_of_memory = "std::bad_alloc"};
}

const std::vector<Language>& languages() {
  static const std::vector<Language> table{
      // Without -fpermissive, GCC 14 refuses what GCC 12 only warns of.
      compiled_by("gcc", "C", {".c"}, {{"-std=gnu17", "-fpermissive"}}),
      compiled_by(
          "g++", "C++", {".cpp", ".cc", ".cxx", ".c++", ".C"},
          {{"-std=gnu++17"},
           {"-std=gnu++17", old_headers},
           {"-std=gnu++2b", old_headers},
           {"-std=gnu++11", old_headers}},
          {"g++", "-O2", "-DONLINE_JUDGE", "-w", "-pthread", "-x", "c++-header", "{prelude}"}),
      {.name = "Java",
       .extensions = {".java"},
       .syntax = Syntax::java,
       .build = {"javac", "-J-XX:+UseSerialGC", "-J-XX:TieredStopAtLevel=1", "-J-XX:-UsePerfData",
                 "-encoding", "UTF-8", "-proc:none", "-nowarn", "-Xmaxerrs", "3", "-d", ".",
                 "{source}"},
       .dialects = {{}, {"--release", "17"}},
       .trivial_source = "class Main {}\n",
       // The launcher answers this one, without starting Java.
       .version = {"javac", "-J-fullversion"},
       .run = {"java", "-Xmx{mib}m", "-Xss64m", "-XX:+UseSerialGC", "-XX:TieredStopAtLevel=1",
               "-XX:-UsePerfData", "-DONLINE_JUDGE=true", "-Djava.io.tmpdir=.", "-cp", "{box}",
               "{main}"},
       .out_of_memory = "java.lang.OutOfMemoryError",
       .runtime_mib = 96,
       .pace = {.ample_seconds = 0.7, .affordable_runs = 200}},
      {.name = "Python 3",
       .extensions = {".py"},
       .syntax = Syntax::python,
       .build = {"python3", "-I", "-c", python_build, "{source}", "{output}"},
       .trivial_source = "pass\n",
       .version = {"python3", "--version"},
       .run = {"python3", "-s", "{box}/{main}"},
       .out_of_memory = "MemoryError",
       .pace = {.ample_seconds = 0.2, .affordable_runs = 1000}},
  };
  return table;
}

}  // namespace

const Language* language_for(std::string_view extension) {
  const auto found = std::ranges::find_if(languages(), [&](const Language& language) {
    return std::ranges::count(language.extensions, extension) > 0;
  });
  return found == languages().end() ? nullptr : &*found;
}

const Language* language_by_name(const std::filesystem::path& file) {
  // As written first, because to gcc .C is C++.
  const Language* const language = language_for(file.extension().string());
  return language != nullptr ? language : language_for(extension_of(file));
}

std::string language_names() {
  std::string names;
  for (const Language& language : languages()) {
    if (!names.empty()) names += &language == &languages().back() ? " or " : ", ";
    names += language.name;
  }
  return names;
}

bool starts_as_executable(std::string_view start) {
  return start.starts_with("\177ELF") || start.starts_with("#!");
}

const Language& executable_language() {
  static const Language language{.name = "executable",
                                 .extensions = {},
                                 .build = {},
                                 .run = {"{box}/{main}"},
                                 .out_of_memory = "std::bad_alloc"};
  return language;
}

}  // namespace gallows

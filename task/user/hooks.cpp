#include "task/user/hooks.hpp"

#include <algorithm>

#include "sandbox/source_text.hpp"
#include "support/embedded.hpp"
#include "support/pattern.hpp"

namespace gallows {

/// Defined by gallows_embed in CMakeLists.txt.
const EmbeddedFiles& hook_files();

namespace {

std::string hook_text(const std::string& name) {
  return std::string(hook_files().text("task/user/hook/" + name));
}

/// A draw's site is read from the stack, so each call must stay a call.
HookedSource hooked_c(JurySource generator, const char* header, Words flags = {}) {
  Code& code = generator.code;
  code.neighbours["gallows-hook/tape.h"] = hook_text("tape.h");
  code.neighbours["gallows-hook/engines.cpp"] = hook_text("engines.cpp");
  append(flags,
         {"-O0", "-fno-omit-frame-pointer", "-include", std::string("gallows-hook/") + header});
  return {std::move(generator), std::move(flags)};
}

HookedSource hooked_python(JurySource generator) {
  Code& code = generator.code;
  code.neighbours["gallows_generator.py"] = as_python_module(code.text);
  code.text = hook_text("runner.py");
  return {std::move(generator)};
}

/// Java has no tape. But what would be seeded from the clock is seeded from the recipe.
HookedSource seeded_java(JurySource generator) {
  std::string& text = generator.code.text;
  text = replace_matches(
      text, R"((new\s+[\w.]*\b(?:Splittable)?Random\s*\()\s*(?:System\.\w+\(\))?\s*\))",
      "\\1GallowsSeed.random.nextLong())");
  text = replace_matches(text, R"(\bMath\.random\(\))", "GallowsSeed.random.nextDouble()");
  text = replace_matches(text, R"([\w.]*\bThreadLocalRandom\.current\(\))", "GallowsSeed.random");
  text += R"(
class GallowsSeed {
  static final java.util.Random random = new java.util.Random(read());

  static long read() {
    try {
      return Long.parseLong(java.nio.file.Files.readAllLines(java.nio.file.Paths.get("gallows-recipe")).get(0).split(" ")[0]);
    } catch (java.io.IOException error) {
      throw new java.io.UncheckedIOException(error);
    }
  }
}
)";
  return {std::move(generator)};
}

}  // namespace

std::vector<HookedSource> ways_to_build(const JurySource& generator) {
  const Language& language = *generator.language;
  if (language.syntax == Syntax::python) return {hooked_python(generator)};
  if (language.syntax == Syntax::java) return {seeded_java(generator), {generator}};
  // It defines `rand` itself, and takes its seed from its arguments.
  const bool uses_testlib = std::ranges::any_of(generator.code.neighbours, [](const auto& file) {
    return file.first.ends_with("testlib.h");
  });
  if (language.syntax != Syntax::c || uses_testlib) return {{generator}};
  if (&language == language_for(".c")) return {hooked_c(generator, "tape.h"), {generator}};
  return {hooked_c(generator, "engines.cpp"),
          hooked_c(generator, "engines.cpp", {"-DGALLOWS_PLAIN_NUMBERS"}),
          {generator}};
}

}  // namespace gallows

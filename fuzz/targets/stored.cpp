// Any bytes as a manifest, or as a shard's report: each is read, or refused with an Error.
#include "checker/data/manifest.hpp"
#include "fuzz/target.hpp"
#include "report/report.hpp"
#include "report/shards.hpp"
#include "support/json.hpp"

namespace gallows::fuzz {
namespace {

void read_as_manifest(std::string_view bytes) {
  const std::optional<Manifest> manifest = read_manifest(text_stream(bytes));
  if (!manifest) return;
  const Rules& rules = manifest->rules;
  require(rules.strokes >= 1 && rules.strokes <= max_strokes && rules.max_word >= 1 &&
              rules.max_guesses >= 1 && rules.max_rounds >= 1,
          "a manifest's rules can be played by");
}

void read_as_report(std::string_view bytes) {
  std::visit(
      [](const auto& merged) {
        require(text_report(merged, Palette()).find('\x1b') == std::string::npos,
                "what is merged sends the terminal no escape");
        require(Json::accept(json_report(merged)), "what is merged is written as JSON");
      },
      merge_shards({read_back(text_stream(bytes))}));
}

}  // namespace

void run(std::string_view bytes) {
  const auto read = take(bytes, 2) == 0 ? read_as_manifest : read_as_report;
  try {
    read(bytes);
  } catch (const Error& error) {
    require(*error.what() != '\0', "a refusal says why");
  }
}

}  // namespace gallows::fuzz

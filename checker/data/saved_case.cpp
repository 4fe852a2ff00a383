#include "checker/data/saved_case.hpp"

#include "checker/data/manifest.hpp"
#include "reference/answer.hpp"
#include "support/folders.hpp"
#include "support/output_file.hpp"
#include "support/sha256.hpp"

namespace gallows {

namespace fs = std::filesystem;

fs::path save_case(const fs::path& folder, const std::string& command, const Rounds& rounds,
                   const Rules& rules) {
  const std::string input = input_text(rounds);
  const std::string answer = answer_text(rounds, rules.strokes);
  const std::string stem = folder / (command + '-' + sha256(input + answer).substr(0, 12));
  create_folder(folder);
  const auto add = [](const fs::path& file, const std::string& text) {
    if (!fs::exists(file) || fs::is_empty(file)) write_file(file, text);
  };
  add(stem + ".in", input);
  add(stem + ".ans", answer);
  if (rules != Rules{}) add(folder / manifest_name, manifest_text({"1", rules, {}}));
  return stem + ".in";
}

}  // namespace gallows

#include "cli/report/validation.hpp"

#include <fmt/format.h>

#include "cli/report/json.hpp"
#include "support/printable.hpp"
#include "support/text.hpp"

namespace gallows::cli {
namespace {

std::string as_text(const std::vector<ValidatedFile>& files, const Palette& palette) {
  std::string text;
  for (const auto& [path, result, error] : files) {
    if (!error.empty()) continue;
    for (const Flaw& flaw : result.flaws) text += printable(describe(flaw, path)) + '\n';
    const std::string verdict =
        result.legal()
            ? palette.good("legal") + ", " + plural(result.rounds, "round")
            : palette.bad("illegal") + (result.fixable() ? "; `validate --fix` can clean it" : "");
    text += fmt::format("{}: {}\n", printable(path), verdict);
  }
  return text;
}

std::string as_json(const std::vector<ValidatedFile>& files) {
  Json list = Json::array();
  for (const auto& [path, result, error] : files) {
    list.push_back(validation_json(path, result, error));
  }
  return json_report("validate", {{"files", list}});
}

}  // namespace

Report validation_report(const std::vector<ValidatedFile>& files) {
  return {[&](const Palette& palette) { return as_text(files, palette); },
          [&] { return as_json(files); }};
}

}  // namespace gallows::cli

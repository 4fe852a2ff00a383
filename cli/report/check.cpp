#include "cli/report/check.hpp"

#include "cli/report/json.hpp"

namespace gallows::cli {

Report check_report(const Check& result) {
  const std::string_view verdict = name(result.outcome);
  const bool accepted = result.outcome == Outcome::accepted;
  return {
      [=](const Palette& palette) {
        return (accepted ? palette.good(verdict) : palette.bad(verdict)) + "  " + result.message +
               '\n';
      },
      [=] {
        return json_report("check", {{"verdict", verdict},
                                     {"message", result.message},
                                     {"line", accepted ? Json() : Json(result.difference->line)}});
      },
  };
}

}  // namespace gallows::cli

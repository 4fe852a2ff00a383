#include "cli/report/check.hpp"

#include "cli/report/json.hpp"

namespace gallows::cli {

Report check_report(const Check& result) {
  const std::string_view ruling = name(result.ruling);
  const bool accepted = result.ruling == Ruling::ac;
  return {
      [=](const Palette& palette) {
        return (accepted ? palette.good(ruling) : palette.bad(ruling)) + "  " + result.message +
               '\n';
      },
      [=] {
        return json_report("check", {{"verdict", ruling},
                                     {"message", result.message},
                                     {"line", accepted ? Json() : Json(result.difference->line)}});
      },
  };
}

}  // namespace gallows::cli

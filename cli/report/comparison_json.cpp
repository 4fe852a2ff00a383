#include "cli/report/comparison_json.hpp"

#include "reference/scanner.hpp"

namespace gallows::cli {

Json comparison_json(const ComparisonRun& run) {
  const Comparison& result = run.result;
  Json counterexample;
  if (const auto& first = result.first) {
    counterexample = {{"input", input_text({first->round})},
                      {"reference", name(first->reference)},
                      {"bitmask", name(first->candidate)},
                      {"piece", first->piece}};
  }
  Json body{{"rounds", result.rounds()},
            {"disagreements", result.disagreements},
            {"scope", run.scope},
            {"strokes", run.strokes},
            {"verdicts", verdicts_json(result.verdicts)},
            {"counterexample", counterexample},
            {"errors", run.errors}};
  add_shard(body, run.shard);
  return body;
}

ComparisonRun comparison_from_json(const Json& report) {
  ComparisonRun run{report.at("scope"),
                    {},
                    static_cast<int>(integer_at(report, "strokes", 1, max_strokes)),
                    report.at("errors").get<std::vector<std::string>>()};
  run.result.disagreements = integer_at(report, "disagreements");
  for (const Verdict verdict : all_verdicts) {
    run.result.verdicts[static_cast<std::size_t>(verdict)] =
        integer_at(report.at("verdicts"), std::string(name(verdict)));
  }
  if (const Json& found = report.at("counterexample"); !found.is_null()) {
    run.result.first = {integer_at(found, "piece"),
                        read_rounds(text_source(found.at("input").get<std::string>())).at(0),
                        named<Verdict>(found.at("reference"), verdict_names),
                        named<Verdict>(found.at("bitmask"), verdict_names)};
  }
  return run;
}

}  // namespace gallows::cli

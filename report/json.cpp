#include "checker/data/stated_rules.hpp"
#include "explain/edits/diff.hpp"
#include "report/forms.hpp"
#include "report/program_json.hpp"
#include "report/words/data.hpp"
#include "report/words/review.hpp"
#include "report/words/suite.hpp"

namespace gallows {
namespace {

Json validation_json(const std::string& path, const Validation& validation,
                     const std::string& error) {
  Json flaws = Json::array();
  for (const Flaw& flaw : validation.flaws) {
    flaws.push_back({{"kind", traits(flaw.kind).name},
                     {"line", flaw.place.line},
                     {"column", flaw.place.column},
                     {"message", flaw.what},
                     {"count", flaw.count}});
  }
  return {{"path", path},
          {"legal", error.empty() && validation.legal()},
          {"rounds", validation.rounds},
          {"flaws", flaws},
          {"error", error.empty() ? Json() : Json(error)}};
}

std::vector<std::string> paths_of(const std::vector<LeftOut>& files) {
  std::vector<std::string> paths;
  paths.reserve(files.size());
  for (const LeftOut& file : files) paths.push_back(file.path);
  return paths;
}

Json audited_file_json(const AuditedFile& file) {
  Json json = validation_json(file.path, file.validation, file.error);
  json["wrong_answers"] = file.wrong_answers;
  json["answer"] = file.answers.empty() ? Json() : Json(file.answers.front());
  json["measured"] = file.measured();
  return json;
}

Json outcomes_json(const std::array<std::uint64_t, 3>& counts) {
  Json outcomes;
  for (const Outcome outcome : all_outcomes) {
    outcomes[std::string(name(outcome))] = counts[static_cast<std::size_t>(outcome)];
  }
  return outcomes;
}

Json exposure_json(const std::optional<Exposure>& exposure) {
  if (!exposure) return nullptr;
  return {{"input", exposure->input.text},
          {"expected", exposure->expected},
          {"got", exposure->got},
          {"verdict", name(exposure->verdict)}};
}

Json submission_json(const AuditedSubmission& submission) {
  using enum AuditedSubmission::Standing;
  const bool is_decided = submission.standing == as_expected || submission.standing == unexpected;
  return {{"path", submission.path},
          {"folder", text_or_null(submission.folder)},
          {"as_expected", is_decided ? Json(submission.standing == as_expected) : Json()},
          {"verdict",
           name(is_decided && submission.trouble.empty() ? submission.verdict : Verdict::unjudged)},
          {"failed_tests", submission.failed_tests},
          {"tests_run", submission.tests_run},
          {"max_seconds", submission.seconds},
          {"message", submission.trouble},
          {"counterexample", exposure_json(submission.exposure)}};
}

Json mutants_json(const TaskAudit& audit) {
  Json json{{"edits", audit.mutants.edits},   {"edits_tried", audit.mutants.edits_built},
            {"caught", audit.mutants.caught}, {"undecided", audit.mutants.undecided},
            {"wrong", Json::array()},         {"alike", Json::array()}};
  for (const auto& [path, line, hunks, cost, exposure] : audit.survivors) {
    json[exposure ? "wrong" : "alike"].push_back(
        {{"file", path},
         {"line", line},
         {"diff", unified_diff(std::filesystem::path(path).filename(), hunks)},
         {"counterexample", exposure_json(exposure)}});
  }
  return json;
}

Json campaign_json(const FuzzRun& run) {
  const FuzzFigures& figures = run.figures;
  return {{"engine", figures.search.runs == 0 ? Json() : Json(name(figures.engine))},
          {"engine_note", figures.obstacle},
          {"runs", figures.search.runs},
          {"seconds", figures.search.seconds},
          {"edges", {{"reached", figures.edges_reached}, {"total", figures.edges}}},
          {"corpus", {{"resumed_from", figures.resumed_from}, {"inputs", figures.corpus}}},
          {"unreached_lines", figures.unreached_lines ? Json(*figures.unreached_lines) : Json()},
          {"needs_sanitizers", run.needs_sanitizers}};
}

}  // namespace

std::string json_report(const CheckRun& run) {
  const Check& result = run.result;
  const Json line = result.difference ? Json(result.difference->line) : Json();
  Json body{{"verdict", name(verdict_of(run))}, {"message", result.message}, {"line", line}};
  if (run.review) {
    body["causes"] = causes_json(all_causes(*run.review));
    body["every_round_is_right"] =
        result.verdict == Verdict::ac || run.review->is_every_round_right;
  }
  return json_document("check", body);
}

std::string json_report(const ComparisonRun& run) {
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
            {"verdicts", outcomes_json(result.outcomes)},
            {"counterexample", counterexample},
            {"errors", run.errors}};
  add_shard(body, run.shard);
  return json_document("compare", body);
}

std::string json_report(const ValidationRun& run) {
  Json list = Json::array();
  for (const auto& [path, result, error] : run.files) {
    list.push_back(validation_json(path, result, error));
  }
  return json_document("validate", {{"files", list}, {"passed_over", paths_of(run.passed_over)}});
}

std::string json_report(const DataAudit& audit) {
  Json missed = Json::array();
  Json witnesses = Json::object();
  for (const auto& [fault, witness] : audit.missed) {
    missed.push_back(fault->name);
    witnesses[std::string(fault->name)] = input_text(witness);
  }
  Json files = Json::array();
  for (const AuditedFile& file : audit.files) files.push_back(audited_file_json(file));
  const auto [transitions, pairs, triples] = coverage_counts(audit.strength, audit.rules);
  const auto share_json = [](const Share& share) {
    return Json{{"covered", share.covered}, {"total", share.reachable}};
  };
  Json body{{"faults",
             {{"caught", fault_names(caught(audit))},
              {"missed", missed},
              {"impossible", fault_names(audit.impossible)}}},
            {"transitions", share_json(transitions)},
            {"pairs", share_json(pairs)},
            {"triples", share_json(triples)},
            {"verdicts", outcomes_json(audit.strength.outcomes)},
            {"files", files},
            {"answers_checked", answers_checked(audit)},
            {"passed_over", paths_of(audit.passed_over)},
            {"witnesses", witnesses}};
  body.update(rules_json(audit.rules));
  return json_document("audit", body);
}

std::string json_report(const TaskAudit& audit) {
  Json illegal = Json::array();
  for (const auto& [test, objection] : audit.illegal)
    illegal.push_back({{"test", test}, {"message", objection}});
  Json submissions = Json::array();
  for (const AuditedSubmission& submission : audit.submissions)
    submissions.push_back(submission_json(submission));
  return json_document("audit", {{"task", {{"name", audit.title}}},
                                 {"seed", audit.seed},
                                 {"tests", audit.tests},
                                 {"validated", audit.inputs_validated},
                                 {"illegal", illegal},
                                 {"time_limit", audit.time_limit},
                                 {"time_limit_is_tight", audit.lacks_time()},
                                 {"submissions", submissions},
                                 {"generated", audit.generated},
                                 {"disagreements", audit.disagreements},
                                 {"mutants", mutants_json(audit)}});
}

std::string json_report(const SolutionsRun& run) {
  Json body = run.circumstances ? circumstances_json(*run.circumstances, run.seed) : Json::object();
  body["solutions"] = Json::array();
  for (const SolutionResult& solution : run.solutions)
    body["solutions"].push_back(solution_json(solution));
  if (run.command != "test") {
    body["seed"] = run.seed;
    body["rounds"] = run.cases;
  } else {
    body["passed_over"] = run.passed_over;
  }
  if (run.fuzz) body.update(campaign_json(*run.fuzz));
  add_shard(body, run.shard);
  return json_document(run.command, body);
}

}  // namespace gallows

#include "report/class_forms.hpp"
#include "report/program_json.hpp"
#include "task/test.hpp"

namespace gallows {
namespace {

Json number_or_null(std::optional<int> number) { return number ? Json(*number) : Json(); }

Json group_json(const GroupMark& group, const Mark& mark) {
  const auto earned = [&](bool passed) {
    return mark.is_marked ? Json(passed ? group.points : 0) : Json();
  };
  return {{"name", group.name},
          {"points", group.points},
          {"earned", earned(group.passed)},
          {"earned_ignoring_format",
           mark.has_score_ignoring_format ? earned(group.passed_ignoring_format) : Json()}};
}

Json person_json(const Mark& mark) {
  Json groups = Json::array();
  for (const GroupMark& group : mark.groups) groups.push_back(group_json(group, mark));
  return {{"name", mark.name},
          {"id", text_or_null(mark.id)},
          {"system", system_names[static_cast<std::size_t>(mark.system)]},
          {"id_is_doubtful", mark.id_is_doubtful},
          {"carried_over", mark.is_carried_over},
          {"late", mark.late},
          {"attempts", mark.attempts},
          {"attempt", mark.attempt},
          {"score", number_or_null(score(mark))},
          {"score_ignoring_format", number_or_null(score_ignoring_format(mark))},
          {"previous_score", number_or_null(mark.previous_score)},
          {"changed", mark.is_compared ? Json(has_changed(mark)) : Json()},
          {"written_in", mark.written_in ? Json(*mark.written_in) : Json()},
          {"given_in", text_or_null(mark.given_in)},
          {"groups", groups},
          {"attention", text_or_null(mark.attention)},
          {"feedback", mark.feedback},
          {"fingerprint", mark.fingerprint},
          {"program", text_or_null(mark.program)},
          {"solution", mark.solution ? solution_json(*mark.solution) : Json()}};
}

GroupMark group_from_json(const Json& json) {
  const auto points = static_cast<int>(integer_at(json, "points", 1, max_points));
  return {json.at("name"), points, json.at("earned") == points,
          json.at("earned_ignoring_format") == points};
}

Mark person_from_json(const Json& json, const Json& report) {
  Mark mark{.name = json.at("name"),
            .id = text_at(json, "id"),
            .system = named<System>(json.at("system"), system_names),
            .feedback = json.at("feedback"),
            .id_is_doubtful = json.value("id_is_doubtful", false),
            .is_carried_over = json.value("carried_over", false),
            .late = json.at("late"),
            .attempts = integer_at(json, "attempts"),
            .attempt = integer_at(json, "attempt"),
            .is_marked = !json.at("score").is_null(),
            .has_score_ignoring_format = !report.contains("task"),
            .attention = text_at(json, "attention"),
            .fingerprint = json.at("fingerprint"),
            .program = text_at(json, "program"),
            .is_compared = !json.at("changed").is_null(),
            .given_in = json.contains("given_in") ? text_at(json, "given_in") : ""};
  if (!mark.feedback.ends_with(".html") ||
      mark.feedback.find_first_of(std::string("/\0", 2)) != std::string::npos)
    throw Error(quote(mark.feedback) + " is not the name of a page");
  std::int64_t total = 0;
  for (const Json& group : json.at("groups"))
    total += mark.groups.emplace_back(group_from_json(group)).points;
  if (total == 0 || total > INT32_MAX) throw Error("the groups of " + mark.name + " are damaged");
  if (!json.value("written_in", Json()).is_null())
    mark.written_in = json.at("written_in").get<std::string>();
  if (!json.at("solution").is_null())
    mark.solution = solution_from_json(json.at("solution"), report);
  if (!json.at("previous_score").is_null())
    mark.previous_score = static_cast<int>(integer_at(json, "previous_score", 0, INT32_MAX));
  return mark;
}

}  // namespace

std::string json_report(const ClassRun& run) {
  Json body = circumstances_json(run.circumstances, run.seed);
  body["finished"] = run.finished;
  body["judged"] = run.judged;
  body["kept"] = run.kept;
  body["passed_over"] = run.passed_over;
  if (run.gradebook) {
    body["gradebook"] = {{"only_in_sheet", run.gradebook->only_in_sheet},
                         {"only_in_class", run.gradebook->only_in_class},
                         {"replaced", run.gradebook->replaced},
                         {"attention", run.gradebook->doubts}};
  }
  add_shard(body, run.shard);
  body["people"] = Json::array();
  for (const Mark& mark : run.marks) body["people"].push_back(person_json(mark));
  return json_document("grade", std::move(body));
}

ClassRun class_from_json(const Json& report) {
  ClassRun run{.passed_over = report.at("passed_over").get<std::vector<std::string>>(),
               .seed = text_at(report, "seed"),
               .circumstances = circumstances_from_json(report),
               .finished = report.at("finished"),
               .judged = integer_at(report, "judged"),
               .kept = integer_at(report, "kept")};
  for (const Json& person : report.at("people"))
    run.marks.push_back(person_from_json(person, report));
  return run;
}

}  // namespace gallows

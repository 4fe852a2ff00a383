#include "cli/report/json.hpp"

#include <fmt/format.h>

namespace gallows::cli {
namespace {

constexpr int format_version = 1;

}  // namespace

std::string json_report(std::string_view command, const Json& body) {
  Json report{{"version", format_version}, {"command", command}};
  report.update(body);
  return report.dump(2, ' ', true, Json::error_handler_t::replace) + '\n';
}

void require_known_version(const Json& report) {
  if (report.at("version") != format_version) {
    throw Error("its format version is not one that this release of Gallows knows");
  }
}

std::uint64_t integer_at(const Json& object, const std::string& key, std::uint64_t low,
                         std::uint64_t high) {
  const Json& value = object.at(key);
  if (value.is_number_unsigned()) {
    const auto number = value.get<std::uint64_t>();
    if (number >= low && number <= high) return number;
  }
  throw Error(fmt::format("\"{}\" must be a whole number from {} to {}", key, low, high));
}

void add_shard(Json& body, const std::optional<ShardLabel>& label) {
  if (!label) return;
  body["shard"] = {
      {"index", label->shard.index}, {"count", label->shard.count}, {"run", label->run}};
}

ShardLabel shard_from_json(const Json& report) {
  if (!report.contains("shard")) return {};
  const Json& shard = report.at("shard");
  const std::uint64_t count = integer_at(shard, "count", 1, Shard::max_count);
  return {{integer_at(shard, "index", 1, count), count}, shard.at("run")};
}

Json rules_json(const Rules& rules) {
  return {{"strokes", rules.strokes},
          {"limits",
           {{"max_word", rules.max_word},
            {"max_guesses", rules.max_guesses},
            {"max_rounds", rules.max_rounds}}}};
}

Rules rules_from_json(const Json& object) {
  const Json& limits = object.at("limits");
  return {static_cast<int>(integer_at(object, "strokes", 1, max_strokes)),
          integer_at(limits, "max_word", 1, max_line_bytes),
          integer_at(limits, "max_guesses", 1, max_line_bytes),
          integer_at(limits, "max_rounds", 1, max_round_number)};
}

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

Json verdicts_json(const std::array<std::uint64_t, 3>& counts) {
  Json verdicts;
  for (const Verdict verdict : all_verdicts) {
    verdicts[std::string(name(verdict))] = counts[static_cast<std::size_t>(verdict)];
  }
  return verdicts;
}

}  // namespace gallows::cli

#include "task/files/problem_yaml.hpp"

#include <fmt/format.h>
#include <yaml-cpp/yaml.h>

#include <algorithm>

#include "support/pattern.hpp"
#include "support/text.hpp"

namespace gallows {
namespace {

/// Null where there is no such key.
YAML::Node child(const YAML::Node& map, const char* key) {
  return map.IsMap() && map[key] ? map[key] : YAML::Node();
}

/// The first of these keys that is there.
YAML::Node child(const YAML::Node& map, const char* key, const char* older_key) {
  return child(map, key).IsNull() ? child(map, older_key) : child(map, key);
}

/// Of a list, or of text with blanks between them.
Words words_in(const YAML::Node& node) {
  if (node.IsNull()) return {};
  if (node.IsSequence()) return node.as<Words>();
  Words words;
  for (const Match& word : search_all(node.as<std::string>(), R"(\S+)")) words.push_back(word[0]);
  return words;
}

bool has_word(const Words& words, const char* word) { return std::ranges::count(words, word) > 0; }

std::optional<double> amount_at(const YAML::Node& map, const char* key, double least = 1e-3) {
  const YAML::Node node = child(map, key);
  if (node.IsNull()) return std::nullopt;
  const std::optional<double> amount = number_of_token(node.as<std::string>());
  if (!amount || *amount < least || *amount > max_points)
    throw Error(fmt::format("{} cannot be {}", key, quote(node.as<std::string>())));
  return amount;
}

template <class Parse>
auto parsed(const std::string& text, Parse parse) try {
  const YAML::Node top = YAML::Load(replace_matches(text, "\r\n?", "\n"));
  if (!top.IsNull() && !top.IsMap()) throw Error("it does not have `key: value` lines");
  return parse(top);
} catch (const YAML::BadConversion& error) {
  throw Error(fmt::format("line {} has the wrong kind of value", error.mark.line + 1));
} catch (const YAML::Exception& error) {
  const bool has_odd_blank = search(text, "[\r\n] *\t") || text.find("\u00A0") != std::string::npos;
  throw Error(
      fmt::format("line {}: {}{}", error.mark.line + 1, error.msg,
                  has_odd_blank ? "; YAML needs plain spaces, not tabs or no-break ones" : ""));
}

/// A title may be given in several languages.
std::string title_in(const YAML::Node& name) {
  if (!name.IsMap()) return name.IsNull() ? "" : name.as<std::string>();
  if (name.size() == 0) return "";
  return (name["en"] ? name["en"] : name.begin()->second).as<std::string>();
}

std::string obstacle_in(const Words& kinds) {
  for (const auto& [kind, obstacle] : {std::pair{"interactive", "is interactive"},
                                       {"multi-pass", "is multi-pass"},
                                       {"submit-answer", "is submit-answer"},
                                       {"score", "has a scoring validator"}}) {
    if (has_word(kinds, kind)) return obstacle;
  }
  return "";
}

Constants constants_in(const YAML::Node& map) {
  Constants constants;
  if (!map.IsMap()) return constants;
  for (const auto& entry : map) {
    const auto name = entry.first.as<std::string>();
    constants[name] =
        (entry.second.IsMap() ? child(entry.second, "value") : entry.second).as<std::string>();
    constants[name + ".value"] = constants[name];
    if (!entry.second.IsMap()) continue;
    for (const auto& variant : entry.second)
      constants[name + '.' + variant.first.as<std::string>()] = variant.second.as<std::string>();
  }
  return constants;
}

ProblemYaml problem_in(const YAML::Node& top) {
  const YAML::Node stated = child(top, "problem_format_version");
  const std::string version = stated.IsNull() ? "legacy" : stated.as<std::string>();
  if (!search(version, R"(^(legacy(-icpc)?|(2023-07|2025-09)(-draft)?)$)"))
    throw Error(quote(version) +
                " is not a version that Gallows knows: legacy, 2023-07 or 2025-09");
  Words kinds = words_in(child(top, "type"));
  append(kinds, words_in(child(top, "validation")));
  const YAML::Node limits = child(top, "limits");
  const bool is_legacy = version.starts_with("legacy");
  const double multiplier =
      amount_at(child(limits, "time_multipliers"), "ac_to_time_limit")
          .value_or(amount_at(limits, "time_multiplier").value_or(is_legacy ? 5 : 2));
  return {.title = title_in(child(top, "name")),
          .is_legacy = is_legacy,
          .is_scoring = has_word(kinds, "scoring"),
          .has_checker = has_word(kinds, "custom"),
          .checker_arguments = words_in(child(top, "validator_flags")),
          .obstacle = obstacle_in(kinds),
          .limits = {amount_at(limits, "time_limit"), amount_at(limits, "memory")},
          .output_mib = amount_at(limits, "output"),
          .time_rule = {multiplier, amount_at(limits, "time_resolution").value_or(1)},
          .constants = constants_in(child(top, "constants"))};
}

std::map<std::string, Words> validator_arguments_in(const YAML::Node& node) {
  if (!node.IsMap()) return {{"", words_in(node)}};
  if (node["name"] && node["flags"])
    return {{node["name"].as<std::string>(), words_in(node["flags"])}};
  std::map<std::string, Words> arguments;
  for (const auto& entry : node) arguments[entry.first.as<std::string>()] = words_in(entry.second);
  return arguments;
}

void read_legacy_scoring(const YAML::Node& top, GroupSettings& settings) {
  settings.points_of_a_test = amount_at(top, "accept_score", 0).value_or(settings.points_of_a_test);
  if (const Words rule = words_in(child(top, "on_reject")); !rule.empty())
    settings.breaks_on_failure = has_word(rule, "break");
  if (const Words grading = words_in(child(top, "grading")); !grading.empty())
    settings.has_own_grader = has_word(grading, "custom");
  const Words range = words_in(child(top, "range"));
  settings.most_points = range.size() == 2 ? number_of_token(range[1]) : std::nullopt;
  if (child(top, "grader_flags").IsNull()) return;
  settings.aggregation = Aggregation::sum;
  for (const std::string& flag : words_in(top["grader_flags"])) {
    if (flag == "sum") settings.aggregation = Aggregation::sum;
    if (flag == "avg") settings.aggregation = Aggregation::average;
    if (flag == "min") settings.aggregation = Aggregation::all_or_nothing;
    if (flag == "max") settings.has_own_grader = true;
  }
}

/// A draft of 2023-07 kept these under `scoring`, by other names.
void read_scoring(const YAML::Node& top, GroupSettings& settings) {
  const YAML::Node scoring = child(top, "scoring").IsMap() ? top["scoring"] : top;
  const Words mode = words_in(child(scoring, "score_aggregation", "aggregation"));
  settings.aggregation.reset();
  if (!mode.empty())
    settings.aggregation = has_word(mode, "sum") ? Aggregation::sum : Aggregation::all_or_nothing;
  const char* const key = child(scoring, "score").IsNull() ? "max_score" : "score";
  settings.most_points = has_word(words_in(child(scoring, key)), "unbounded")
                             ? std::nullopt
                             : amount_at(scoring, key, 0);
  settings.required = words_in(child(scoring, "require_pass", "require-pass"));
}

}  // namespace

ProblemYaml parse_problem_yaml(const std::string& text) { return parsed(text, problem_in); }

GroupSettings parse_group_yaml(const std::string& text, GroupSettings inherited, bool is_legacy) {
  return parsed(text, [&](const YAML::Node& top) {
    GroupSettings settings = std::move(inherited);
    if (const YAML::Node flags = child(top, "output_validator_args", "output_validator_flags");
        !flags.IsNull())
      settings.checker_arguments = words_in(flags.IsMap() ? child(flags, "flags") : flags);
    if (const YAML::Node flags = child(top, "input_validator_args", "input_validator_flags");
        !flags.IsNull())
      settings.validator_arguments = validator_arguments_in(flags);
    if (!words_in(child(top, "args")).empty()) settings.gives_arguments_to_solutions = true;
    (is_legacy ? read_legacy_scoring : read_scoring)(top, settings);
    return settings;
  });
}

}  // namespace gallows

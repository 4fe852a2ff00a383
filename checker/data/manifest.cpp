#include "checker/data/manifest.hpp"

#include <algorithm>
#include <filesystem>

#include "checker/data/stated_rules.hpp"
#include "support/error.hpp"
#include "support/stream.hpp"
#include "support/text.hpp"
#include "support/version.hpp"

namespace gallows {

SuiteFiles files_of_suite(const std::vector<TestCase>& tests, const std::string& seed,
                          const Rules& rules, const Groups& groups,
                          std::string (*sha256)(const Stream&)) {
  SuiteFiles suite{{}, {.seed = seed, .rules = rules, .groups = groups}};
  for (const TestCase& test : tests) {
    for (const auto& [ending, contents] : {std::pair{".in", test.input},
                                           {".ans", test.answer},
                                           {".desc", test.description + '\n'}}) {
      const std::string name = test.name + ending;
      suite.files[name] = contents;
      suite.manifest.files.emplace(name, sha256(contents.open()));
      if (!test.group.empty()) suite.manifest.group_of[name] = test.group;
    }
  }
  return suite;
}

std::string manifest_text(const Manifest& manifest) {
  Json body{{"gallows", version}, {"seed", manifest.seed}};
  body.update(rules_json(manifest.rules));
  if (manifest.unfinished) body["unfinished"] = true;
  for (const Group& group : manifest.groups)
    body["groups"].push_back({{"name", group.name}, {"points", group.points}});
  body["files"] = Json::array();
  for (const auto& [name, hash] : manifest.files) {
    body["files"].push_back({{"name", name}, {"sha256", hash}});
    if (manifest.group_of.contains(name))
      body["files"].back()["group"] = manifest.group_of.at(name);
  }
  return json_document("suite", body);
}

std::optional<Manifest> read_manifest(const Stream& file) {
  constexpr std::size_t largest_mib = 4;
  try {
    const Json json = parse_json(file, largest_mib);
    if (!json.contains("gallows") && !json.contains("strokes")) return std::nullopt;
    require_known_version(json);
    Manifest manifest{json.at("seed"), rules_from_json(json), {}, json.value("unfinished", false)};
    for (const Json& group : json.value("groups", Json::array())) {
      const std::string name = group.at("name");
      const auto points = static_cast<int>(integer_at(group, "points", 1, max_points));
      manifest.groups.push_back({name, points, group_rule_named(name) != nullptr});
    }
    for (const Json& listed : json.at("files")) {
      const std::string name = listed.at("name");
      if (name.find('/') != std::string::npos) throw Error("it names a file in another folder");
      manifest.files.emplace(name, listed.at("sha256"));
      if (!listed.contains("group")) continue;
      const std::string group = listed.at("group");
      if (std::ranges::count(manifest.groups, group, &Group::name) != 1)
        throw Error("it does not list the group " + quote(group) + " exactly once");
      manifest.group_of[name] = group;
    }
    return manifest;
  } catch (const std::exception& error) {
    throw Error("cannot use the manifest " + file.name + ": " + error.what());
  }
}

std::optional<StatedTests> read_stated_tests(const Stream& file) {
  const std::optional<Manifest> manifest = read_manifest(file);
  if (!manifest) return std::nullopt;
  if (manifest->unfinished) {
    throw Error(
        file.name +
        " says that its suite is only partly written; run `gallows suite` on that folder again");
  }
  return StatedTests{rules_json(manifest->rules), manifest->groups, manifest->group_of};
}

std::optional<Rules> rules_beside(const std::string& input_path) {
  namespace fs = std::filesystem;
  const fs::path manifest = fs::path(input_path).parent_path() / manifest_name;
  std::error_code absent;
  if (!fs::is_regular_file(input_path, absent) || !fs::is_regular_file(manifest, absent))
    return std::nullopt;
  const std::optional<StatedTests> stated = read_stated_tests(file_stream(manifest));
  return stated ? std::optional(rules_from_json(stated->settings)) : std::nullopt;
}

}  // namespace gallows

#include "checker/data/manifest.hpp"

#include "checker/data/rules_json.hpp"
#include "support/error.hpp"
#include "support/source.hpp"
#include "support/version.hpp"

namespace gallows {

std::string manifest_text(const Manifest& manifest) {
  Json body{{"gallows", version}, {"seed", manifest.seed}};
  body.update(rules_json(manifest.rules));
  body["files"] = Json::array();
  for (const auto& [name, hash] : manifest.files) {
    body["files"].push_back({{"name", name}, {"sha256", hash}});
  }
  return json_document("suite", body);
}

std::optional<Manifest> read_manifest(const std::filesystem::path& folder) {
  const std::filesystem::path path = folder / manifest_name;
  std::error_code absent;
  if (!std::filesystem::is_regular_file(path, absent)) return std::nullopt;
  try {
    const std::string text = read_all(file_source(path));
    if (text.find("\"gallows\"") == std::string::npos) return std::nullopt;
    const Json json = Json::parse(text);
    if (!json.contains("gallows")) return std::nullopt;
    require_known_version(json);
    Manifest manifest{json.at("seed"), rules_from_json(json), {}};
    for (const Json& file : json.at("files")) {
      const std::string name = file.at("name");
      if (name.find('/') != std::string::npos) throw Error("it names a file in another folder");
      manifest.files[name] = file.at("sha256");
    }
    return manifest;
  } catch (const std::exception& error) {
    throw Error("cannot use the manifest " + path.string() + ": " + error.what());
  }
}

Rules GivenRules::over(const Rules& base) const {
  return {strokes.value_or(base.strokes), max_word.value_or(base.max_word),
          max_guesses.value_or(base.max_guesses), max_rounds.value_or(base.max_rounds)};
}

Rules RuleBook::rules_for(const std::vector<std::filesystem::path>& inputs) {
  std::optional<Rules> found;
  for (const std::filesystem::path& input : inputs) {
    if (input == "-") continue;
    const std::filesystem::path folder = input.parent_path();
    if (!manifests_.contains(folder)) manifests_[folder] = read_manifest(folder);
    const std::optional<Manifest>& manifest = manifests_[folder];
    if (!manifest) continue;
    const Rules here = given_.over(manifest->rules);
    if (found && *found != here) {
      throw Error("the manifests give different limits; take each folder on its own");
    }
    found = here;
  }
  return found.value_or(given_.over({}));
}

}  // namespace gallows

#include "cli/manifest.hpp"

#include "cli/report/json.hpp"
#include "reference/source.hpp"
#include "reference/version.hpp"

namespace gallows::cli {

std::string manifest_text(const Manifest& manifest) {
  Json body{{"gallows", version}, {"seed", manifest.seed}};
  body.update(rules_json(manifest.rules));
  for (const auto& [name, hash] : manifest.files) {
    body["files"].push_back({{"name", name}, {"sha256", hash}});
  }
  return json_report("suite", body);
}

std::optional<Manifest> read_manifest(const std::filesystem::path& folder) {
  const std::filesystem::path path = folder / manifest_name;
  if (!std::filesystem::is_regular_file(path)) return std::nullopt;
  try {
    const Json json = Json::parse(read_all(file_source(path)));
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

}  // namespace gallows::cli

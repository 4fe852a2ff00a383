// The time and memory that a package allows.
#include <fmt/format.h>
#include <yaml-cpp/yaml.h>

#include <algorithm>
#include <set>

#include "support/error.hpp"
#include "support/pattern.hpp"
#include "support/text.hpp"
#include "support/unicode.hpp"
#include "task/data/disk.hpp"

namespace gallows {
namespace {

namespace fs = std::filesystem;

/// Such as `3`, `1.5s`, `500ms`, `256m` or `1g`, in seconds or in MiB.
double amount_in(const std::string& text) {
  const auto parts =
      search(lower_case(text), R"(^['"]?(\d{1,9}(?:\.\d{0,9})?) *(ms|s|k|m|g|)i?b?['"]?$)");
  if (!parts || std::stod((*parts)[1]) == 0) throw Error(quote(text) + " is not a limit");
  const std::map<std::string, double> factors{{"ms", 0.001}, {"k", 1.0 / 1024}, {"g", 1024}};
  const auto factor = factors.find((*parts)[2]);
  return std::stod((*parts)[1]) * (factor == factors.end() ? 1 : factor->second);
}

void take(const YAML::Node& map, const char* key, std::optional<double>& limit) {
  if (map && map.IsMap() && map[key])
    limit = std::max(limit.value_or(0), amount_in(map[key].as<std::string>()));
}

/// The longest time of any case.
void read_hydro_config(const YAML::Node& config, StatedLimits& limits) {
  for (const YAML::Node& subtask : config["subtasks"]) {
    take(subtask, "time", limits.seconds);
    for (const YAML::Node& each : subtask["cases"]) take(each, "time", limits.seconds);
  }
  if (!limits.seconds) take(config, "time", limits.seconds);
  take(config, "memory", limits.memory_mib);
}

/// Returns whether it is the settings of a package.
bool read_settings(const DataFile& file, StatedLimits& limits) try {
  constexpr std::size_t most_bytes = std::size_t{1} << 20;
  const std::string name = fs::path(file.path).filename();
  if (!search(name, R"(^(problem\.yaml|config\.yaml|init\.yml|domjudge-problem\.ini)$)"))
    return false;
  const std::string text = utf8_by_bom(read_at_most(file.open(), most_bytes).value_or(""));
  if (name == "domjudge-problem.ini") {
    if (const auto time = search(text, R"((?m)^\s*timelimit\s*=\s*(\S+))"))
      limits.seconds = amount_in((*time)[1]);
    return true;
  }
  const YAML::Node settings = YAML::Load(text);
  if (!settings.IsMap()) return false;
  take(settings["limits"], "time_limit", limits.seconds);
  take(settings["limits"], "memory", limits.memory_mib);
  if (name == "config.yaml") read_hydro_config(settings, limits);
  return true;
} catch (const std::runtime_error& error) {
  throw Error(fmt::format("cannot read the limits in {}: {}", file.path, error.what()));
}

/// A stray file among the tests may be one that is misnamed, so that is still told of.
void forget_own_files(DataSet& data) {
  std::set<fs::path> folders_of_tests;
  for (const TestFiles& test : data.tests)
    folders_of_tests.insert(fs::path(test.input.path).parent_path());
  std::erase_if(data.passed_over, [&](const LeftOut& file) {
    return !folders_of_tests.contains(fs::path(file.path).parent_path()) ||
           search(file.path, R"((\.(ya?ml|ini|md|html|cpp|cc|cc\.\w+)|/steps\.txt)$)");
  });
}

}  // namespace

DataSet find_tests_and_limits(const std::vector<std::string>& paths, const Encoding& encoding,
                              ManifestReader read_manifest) {
  Gathering gathering = gather(paths, encoding);
  StatedLimits limits;
  bool is_package = search(gathering.zip_comment, R"(^gallows \S+ package )").has_value();
  for (const FoundFile& each : gathering.files) {
    if (each.origin == Origin::found && read_settings(each.file, limits)) is_package = true;
  }
  if (const auto stated =
          search(gathering.zip_comment, R"(^gallows .* --time-limit (\S+) --memory-limit (\d+)$)"))
    limits = {amount_in((*stated)[1]), amount_in((*stated)[2])};
  DataSet data = sort_into_tests(std::move(gathering), paths, read_manifest);
  data.limits = limits;
  if (is_package) forget_own_files(data);
  return data;
}

}  // namespace gallows

#include "checker/data/write.hpp"

#include <list>

#include "reference/answer.hpp"
#include "support/error.hpp"
#include "support/folders.hpp"
#include "support/output_file.hpp"
#include "support/sha256.hpp"

namespace gallows {
namespace {

namespace fs = std::filesystem;

bool holds(const fs::path& path, const std::string& hash) {
  return fs::is_regular_file(fs::symlink_status(path)) &&
         sha256(read_all(file_source(path))) == hash;
}

}  // namespace

void write_suite(const fs::path& folder, const std::vector<TestCase>& tests, Manifest manifest,
                 const std::optional<Manifest>& old) {
  std::map<std::string, std::string> files;
  for (const TestCase& test : tests) {
    files[test.name + ".in"] = test.input.text();
    files[test.name + ".ans"] = test.answer.text();
    files[test.name + ".desc"] = test.description + '\n';
  }
  const auto owned = [&](const std::string& name) {
    if (!old) return false;
    return name == manifest_name ||
           (old->files.contains(name) && holds(folder / name, old->files.at(name)));
  };
  for (const auto& [name, text] : files) manifest.files[name] = sha256(text);
  files[std::string(manifest_name)] = manifest_text(manifest);
  for (const auto& [name, text] : files) {
    const fs::path path = folder / name;
    if (!fs::exists(fs::symlink_status(path)) || owned(name) || holds(path, sha256(text))) continue;
    throw Error(path.string() +
                " was not written by `gallows suite`, or has been edited since; "
                "move it away or choose another folder. Nothing was written");
  }

  create_folder(folder);
  std::list<OutputFile> staged;
  for (const auto& [name, text] : files) {
    staged.emplace_back(folder / name).write(text);
    staged.back().flush();
  }
  for (OutputFile& file : staged) file.commit();
  if (!old) return;
  for (const auto& [name, hash] : old->files) {
    if (!files.contains(name) && owned(name)) fs::remove(folder / name);
  }
}

fs::path save_case(const fs::path& folder, const Rounds& rounds, const Rules& rules) {
  const std::string input = input_text(rounds);
  const std::string answer = answer_text(rounds, rules.strokes);
  const std::string stem = folder / ("stress-" + sha256(input + answer).substr(0, 12));
  create_folder(folder);
  write_file(stem + ".in", input);
  write_file(stem + ".ans", answer);
  if (rules != Rules{} && !fs::exists(folder / manifest_name)) {
    write_file(folder / manifest_name, manifest_text({"1", rules, {}}));
  }
  return stem + ".in";
}

}  // namespace gallows

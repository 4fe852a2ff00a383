#include "generator/suite/suite.hpp"

#include <list>

#include "cli/console.hpp"
#include "cli/manifest.hpp"
#include "cli/options.hpp"
#include "cli/report/suite.hpp"
#include "support/folders.hpp"
#include "support/output_file.hpp"
#include "support/sha256.hpp"
#include "support/source.hpp"

namespace gallows::cli {
namespace {

namespace fs = std::filesystem;

bool holds(const fs::path& path, const std::string& hash) {
  return fs::is_regular_file(fs::symlink_status(path)) &&
         sha256(read_all(file_source(path))) == hash;
}

/// Replaces the suite that `old` describes. A file is the old suite's only while it is unchanged.
void write_folder(const fs::path& folder, std::map<std::string, std::string> files,
                  Manifest manifest, const std::optional<Manifest>& old) {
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

Exit write_suite(const Arguments& arguments) {
  const fs::path folder = arguments.operands().front();
  const std::optional<Manifest> old = read_manifest(folder);
  const Manifest manifest{arguments.text("seed"), rules(arguments, old ? old->rules : Rules{}), {}};
  const Suite suite = build_suite(manifest.rules, manifest.seed);
  std::map<std::string, std::string> files;
  for (const TestCase& test : suite.tests) {
    files[test.name + ".in"] = test.input;
    files[test.name + ".ans"] = test.answer;
    files[test.name + ".desc"] = test.description + '\n';
  }
  write_folder(folder, std::move(files), manifest, old);
  print(suite_text(suite, manifest.rules));
  if (old && old->seed != manifest.seed && !arguments.has("seed")) {
    print_warning(
        "this suite has the default seed, which anyone can use; the one that it replaces had "
        "--seed " +
        old->seed);
  }
  return Exit::ok;
}

}  // namespace

Command suite_command() {
  return {
      .name = "suite",
      .operands = "DIR",
      .fewest_operands = 1,
      .most_operands = 1,
      .summary = "write contest data that no wrong solution passes",
      .description =
          "Writes at most 20 tests into DIR, as NAME.in, NAME.ans and NAME.desc, with a manifest. "
          "The suite is audited first. If DIR holds an earlier suite, that is replaced, and its "
          "limits stand unless others are given; no other file is touched.",
      .example = "gallows suite data --seed finals",
      .options = join({{seed_option()}, rule_options()}),
      .run = write_suite,
  };
}

}  // namespace gallows::cli

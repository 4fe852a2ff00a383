#include "task/data/layout.hpp"

#include <algorithm>
#include <map>
#include <set>

#include "support/error.hpp"

namespace gallows {
namespace {

/// Indexes of files.
using Indexes = std::vector<std::size_t>;

/// A Kattis package keeps the tests of its own validators in these folders.
bool tests_a_validator(const FoundFile& found) {
  const std::string folder = std::filesystem::path(found.file.path).parent_path().filename();
  return folder == "invalid_input" || folder == "invalid_answer" || folder == "invalid_output" ||
         folder == "valid_output";
}

bool is_companion(const FoundFile& found) {
  return found.naming.role == Role::answer || found.naming.role == Role::description;
}

std::optional<Group> group_in(const StatedTests& manifest, const std::string& file) {
  if (manifest.groups.empty()) return std::nullopt;
  if (!manifest.group_of.contains(file)) return manifest.groups.back();
  return *std::ranges::find(manifest.groups, manifest.group_of.at(file), &Group::name);
}

/// Gives each file its place, in the steps of `run`.
class Sorter {
 public:
  Sorter(Gathering gathering, ManifestReader read_manifest)
      : read_manifest_(read_manifest),
        files_(std::move(gathering.files)),
        companions_(files_.size()),
        used_(files_.size()),
        data_{{}, std::move(gathering.passed_over), std::move(gathering.unreadable)} {}

  DataSet run(const std::vector<std::string>& paths) && {
    index_inputs();
    pair_companions();
    make_tests();
    pass_over_the_rest();
    require_tests_from(paths);
    return std::move(data_);
  }

 private:
  void index_inputs() {
    std::set<std::string> answered_stems;
    for (const FoundFile& each : files_) {
      if (each.naming.role == Role::answer && each.naming.by_extension)
        answered_stems.insert(each.naming.stem);
      if (each.naming.role == Role::manifest) manifests_.emplace(each.naming.folder_key, &each);
    }
    for (std::size_t i = 0; i < files_.size(); ++i) {
      if (files_[i].naming.role == Role::input) add_input(i);
    }
    // `words` is an input if there is a `words.a`, unless that is the answer to a `words.in`.
    for (std::size_t i = 0; i < files_.size(); ++i) {
      Naming& naming = files_[i].naming;
      const bool could_be_input =
          !naming.by_extension || (files_[i].origin == Origin::named && naming.role == Role::other);
      if (could_be_input && answered_stems.contains(naming.stem) &&
          !by_stem_.contains(naming.stem)) {
        naming.role = Role::input;
        add_input(i);
      }
    }
  }

  void add_input(std::size_t i) {
    by_stem_[files_[i].naming.stem].push_back(i);
    by_key_[files_[i].naming.key].push_back(i);
  }

  /// The inputs that an answer or a description belongs to. A loose match counts only if it is the
  /// only one.
  Indexes inputs_for(const Naming& naming) const {
    if (by_stem_.contains(naming.stem)) return by_stem_.at(naming.stem);
    const auto loose = by_key_.find(naming.key);
    return loose != by_key_.end() && loose->second.size() == 1 ? loose->second : Indexes();
  }

  void pair_companions() {
    for (std::size_t i = 0; i < files_.size(); ++i) {
      if (!is_companion(files_[i])) continue;
      for (const std::size_t input : inputs_for(files_[i].naming)) companions_[input].push_back(i);
    }
  }

  void make_tests() {
    const bool any_by_extension = std::ranges::any_of(files_, [](const FoundFile& each) {
      return each.origin == Origin::found && each.naming.role == Role::input &&
             each.naming.by_extension;
    });
    std::set<std::size_t> inputs;
    for (std::size_t i = 0; i < files_.size(); ++i) {
      const FoundFile& each = files_[i];
      if (each.naming.role != Role::input || each.origin == Origin::nearby) continue;
      // Among `.in` files, a lone `notes-in-full.txt` is not a test.
      const bool doubtful = any_by_extension && each.naming.in_passing && companions_[i].empty();
      if (each.origin == Origin::found && (doubtful || tests_a_validator(each))) continue;
      inputs.insert(i);
      for (const std::size_t companion : companions_[i]) used_[companion] = true;
    }
    const bool has_other_inputs = !inputs.empty();
    for (std::size_t i = 0; i < files_.size(); ++i) {
      const bool came_along =
          used_[i] || (has_other_inputs && files_[i].naming.role == Role::manifest);
      if (files_[i].origin == Origin::named && !came_along) inputs.insert(i);
    }
    for (const std::size_t input : inputs) make_test(input);
  }

  void make_test(std::size_t input) {
    const FoundFile& found = files_[input];
    used_[input] = true;
    paths_with_tests_.insert(found.path_index);
    TestFiles test{
        .name = found.test_name, .input = found.file, .archive_comment = found.archive_comment};
    for (const std::size_t i : companions_[input]) {
      paths_with_tests_.insert(files_[i].path_index);
      if (files_[i].naming.role == Role::answer) {
        test.answers.push_back(files_[i].file);
      } else {
        test.description = files_[i].file;
      }
    }
    const Stated& stated = stated_at_or_above(found.naming.folder_key);
    if (stated.manifest) {
      test.settings = stated.manifest->settings;
      if (data_.groups.empty()) data_.groups = stated.manifest->groups;
      test.group = group_in(*stated.manifest, std::filesystem::path(test.input.path).filename());
    }
    if (!stated.damaged) data_.tests.push_back(std::move(test));
  }

  /// What the manifest of a folder says.
  struct Stated {
    std::optional<StatedTests> manifest;
    bool damaged = false;
  };

  const Stated& stated_for(const std::string& folder_key) {
    const auto [entry, is_new] = stated_.try_emplace(folder_key);
    Stated& stated = entry->second;
    if (!is_new || !manifests_.contains(folder_key)) return stated;
    const DataFile& file = manifests_.at(folder_key)->file;
    try {
      stated.manifest = read_manifest_(file.open());
    } catch (const Error& error) {
      stated.damaged = true;
      data_.unreadable.push_back({file.path, error.what()});
    }
    return stated;
  }

  /// What the nearest manifest says.
  const Stated& stated_at_or_above(std::string folder_key) {
    while (true) {
      const Stated& stated = stated_for(folder_key);
      if (stated.manifest || stated.damaged || folder_key.empty()) return stated;
      folder_key.pop_back();
      folder_key.erase(folder_key.rfind('/') + 1);
    }
  }

  void pass_over_the_rest() {
    for (std::size_t i = 0; i < files_.size(); ++i) {
      const FoundFile& each = files_[i];
      if (used_[i] || each.origin == Origin::nearby) continue;
      if (each.naming.role == Role::manifest) {
        const Stated& stated = stated_for(each.naming.folder_key);
        if (stated.manifest || stated.damaged) continue;
      }
      data_.passed_over.push_back({each.file.path, reason_to_pass_over(each)});
    }
    std::ranges::stable_sort(data_.passed_over, in_natural_order, &LeftOut::path);
  }

  static std::string reason_to_pass_over(const FoundFile& found) {
    if (tests_a_validator(found)) return "it is a test of a validator";
    if (is_companion(found)) return "no one input goes with it";
    if (found.naming.role == Role::input)
      return "it has no answer, and the other inputs are named otherwise";
    if (found.naming.role == Role::manifest) return "it is another tool's manifest";
    return "it is not named as an input or an answer";
  }

  void require_tests_from(const std::vector<std::string>& paths) {
    for (std::size_t path_index = 0; path_index < paths.size(); ++path_index) {
      const auto explains_it = [&](const LeftOut& each) {
        return each.path.starts_with(paths[path_index]);
      };
      const auto is_that_file = [&](const FoundFile& each) {
        return each.path_index == path_index && each.origin == Origin::named;
      };
      if (paths_with_tests_.contains(path_index) ||
          std::ranges::any_of(data_.unreadable, explains_it) ||
          std::ranges::any_of(files_, is_that_file))
        continue;
      data_.unreadable.push_back(
          {paths[path_index],
           "there are no inputs in " + paths[path_index] +
               "; they are known by names such as 1.in, input1.txt, in/1.txt and 01"});
    }
  }

  ManifestReader read_manifest_;
  std::vector<FoundFile> files_;
  /// For each input, its answers and description.
  std::vector<Indexes> companions_;
  std::vector<bool> used_;
  std::map<std::string, Indexes> by_stem_;
  std::map<std::string, Indexes> by_key_;
  std::map<std::string, const FoundFile*> manifests_;
  std::map<std::string, Stated> stated_;
  std::set<std::size_t> paths_with_tests_;
  DataSet data_;
};

}  // namespace

std::vector<std::string> DataSet::paths() const {
  std::vector<std::string> all;
  for (const TestFiles& test : tests) {
    all.push_back(test.input.path);
    for (const DataFile& answer : test.answers) all.push_back(answer.path);
  }
  return all;
}

DataSet sort_into_tests(Gathering gathering, const std::vector<std::string>& paths,
                        ManifestReader read_manifest) {
  return Sorter(std::move(gathering), read_manifest).run(paths);
}

}  // namespace gallows

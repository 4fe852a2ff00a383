// A problem package of Kattis, DOMjudge or BAPCtools.
#include <fmt/format.h>

#include <algorithm>

#include "support/pattern.hpp"
#include "support/text.hpp"
#include "task/files/readers.hpp"

namespace gallows {
namespace {

ProblemYaml problem_yaml_of(const FileTree& tree) try {
  return parse_problem_yaml(tree.settings_in("problem.yaml"));
} catch (const Error& error) {
  throw Error(fmt::format("cannot use {}: {}", tree.shown("problem.yaml"), error.what()));
}

/// DOMjudge has two places of its own for it.
std::optional<double> domjudge_seconds(const FileTree& tree) {
  for (const auto& [file, pattern] :
       {std::pair{".timelimit", R"((\S+))"},
        {"domjudge-problem.ini", R"((?m)^\s*timelimit\s*=\s*['"]?([^\s'"]+))"}}) {
    const auto found = search(tree.settings_in(file), pattern);
    if (!found) continue;
    const std::optional<double> seconds = number_of_token((*found)[1]);
    if (!seconds || *seconds <= 0)
      throw Error(fmt::format("cannot use {}: {} is not a time limit", tree.shown(file),
                              quote((*found)[1])));
    return seconds;
  }
  return std::nullopt;
}

/// One that lies beside a lone source is no program.
bool is_header(const std::string& path) { return path.ends_with(".h") || path.ends_with(".hpp"); }

class PackageReader {
 public:
  PackageReader(const FileTree& tree, const TaskRequest& request, const Sink& warn)
      : tree_(tree), request_(request), warn_(warn), problem_(problem_yaml_of(tree)) {}

  TaskFiles run() && {
    if (!tree_.files_below("include").empty())
      problem_.obstacle = "adds code to each submission (include/)";
    if (!problem_.obstacle.empty())
      throw Error(
          fmt::format("{} {}, which Gallows cannot judge", tree_.name.string(), problem_.obstacle));
    task_.title = problem_.title;
    task_.is_kattis = true;
    read_limits();
    if (request_.checker.empty()) read_checkers();
    KattisData data = read_kattis_data(tree_, problem_, warn_);
    task_.tests = std::move(data.tests);
    task_.groups = std::move(data.groups);
    task_.checker_arguments =
        task_.tests.empty() ? problem_.checker_arguments : task_.tests.back().checker_arguments;
    check_tests();
    if (request_.validator.empty()) read_validators(data.settings);
    if (request_.generator.empty()) read_generator();
    read_submissions();
    return std::move(task_);
  }

 private:
  JurySource source_at(const std::string& path) const {
    return read_jury_source(tree_, path, request_.encoding, problem_.constants);
  }

  bool is_usable(const JurySource& source) const {
    if (source.language == nullptr)
      warn_(fmt::format("{} is not used: {}", source.path, source.obstacle));
    return source.language != nullptr;
  }

  void read_limits() {
    // The format leaves it to the judge, and calls this typical.
    constexpr double usual_mib = 2048;
    task_.limits = {problem_.limits.seconds ? problem_.limits.seconds : domjudge_seconds(tree_),
                    problem_.limits.memory_mib.value_or(usual_mib)};
    task_.output_mib = problem_.output_mib;
    task_.time_rule = problem_.time_rule;
  }

  void read_checkers() {
    Words programs = tree_.entries_in("output_validators");
    std::erase_if(programs, is_header);
    if (!tree_.files_below("output_validator").empty()) programs = {"output_validator"};
    if (problem_.is_legacy && !problem_.has_checker) {
      for (const std::string& path : programs)
        warn_(tree_.shown(path) + " is not used: problem.yaml does not say `validation: custom`");
      return;
    }
    if (problem_.has_checker && programs.empty())
      throw Error(tree_.name.string() + " says `validation: custom`, but has no output validator");
    for (const std::string& path : programs) {
      if (JurySource checker = source_at(path); is_usable(checker))
        task_.checkers.push_back(std::move(checker));
    }
    if (!programs.empty() && task_.checkers.empty())
      throw Error("cannot run the checker of " + tree_.name.string() +
                  "; give another with --checker");
  }

  void check_tests() const {
    const bool has_no_secret_tests =
        request_.tests.empty() && std::ranges::all_of(task_.tests, is_called_sample);
    if (has_no_secret_tests && !task_.tests.empty())
      warn_(tree_.name.string() + " has only samples; its secret tests may be yet to be generated");
    if (!task_.checkers.empty() || !request_.checker.empty()) return;
    for (const TestCase& test : task_.tests) {
      try {
        kattis_comparison(test.checker_arguments);
      } catch (const Error& error) {
        throw Error(fmt::format("cannot use the flags of {}: {}", tree_.shown("data/" + test.name),
                                error.what()));
      }
    }
  }

  void read_validators(const std::vector<GroupSettings>& groups) {
    Words programs = tree_.entries_in("input_validators");
    append(programs, tree_.entries_in("input_format_validators"));
    for (const std::string& path : programs) {
      if (is_header(path)) continue;
      ValidatorSource validator{source_at(path), {}};
      if (!is_usable(validator.source)) continue;
      const std::filesystem::path file = path;
      for (const GroupSettings& group : groups) {
        Words arguments;
        for (const auto& [name, words] : group.validator_arguments) {
          if (name.empty() || name == file.filename() || name == file.stem()) arguments = words;
        }
        if (std::ranges::count(validator.argument_lists, arguments) == 0)
          validator.argument_lists.push_back(arguments);
      }
      if (groups.empty()) validator.argument_lists = {{}};
      task_.validators.push_back(std::move(validator));
    }
  }

  void read_generator() {
    Words programs = tree_.entries_in("generators");
    std::erase_if(programs,
                  [&](const std::string& path) { return source_at(path).language == nullptr; });
    if (programs.size() == 1) task_.generator = source_at(programs.front());
    if (programs.size() > 1)
      warn_(fmt::format("{} is not used: it has {}; name one with --generator",
                        tree_.shown("generators"), plural(programs.size(), "program")));
  }

  /// Of the accepted ones, those that start fastest come first.
  void read_submissions() {
    Words unusable;
    for (const std::string& folder : tree_.entries_in("submissions")) {
      const bool is_accepted = folder == "submissions/accepted";
      for (const std::string& path : tree_.entries_in(folder)) {
        const JurySource source = source_at(path);
        if (source.language != nullptr) {
          task_.submissions.push_back(source);
          if (is_accepted) task_.solutions.push_back(source);
        } else if (is_accepted && !is_header(path)) {
          unusable.push_back(std::filesystem::path(path).filename());
        }
      }
    }
    if (!unusable.empty())
      warn_(fmt::format("of the accepted solutions, Gallows cannot run {}", some_of(unusable)));
    std::ranges::stable_sort(task_.solutions, {}, [](const JurySource& source) {
      return source.language->pace.ample_seconds;
    });
  }

  const FileTree& tree_;
  const TaskRequest& request_;
  const Sink& warn_;
  ProblemYaml problem_;
  TaskFiles task_;
};

}  // namespace

/// Hydro's packages have a problem.yaml too, but no such folders.
bool is_kattis_package(const FileTree& tree) {
  const auto has = [&](const char* folder) { return !tree.files_below(folder).empty(); };
  const bool has_settings =
      tree.files.contains("problem.yaml") || tree.files.contains("domjudge-problem.ini");
  return has_settings &&
         (has("data/sample") || has("data/secret") || has("submissions") || has("generators"));
}

TaskFiles read_kattis_package(const FileTree& tree, const TaskRequest& request, const Sink& warn) {
  return PackageReader(tree, request, warn).run();
}

}  // namespace gallows

// The tests of a Kattis package, and the points that its folders give.
#include <fmt/format.h>

#include <algorithm>
#include <cmath>

#include "support/text.hpp"
#include "task/files/readers.hpp"

namespace gallows {
namespace {

/// Tests that earn some points together.
struct Share {
  std::string name;
  double points;
  std::vector<std::size_t> tests;
  /// The folders that must be passed too.
  Words required = {};
};

using Shares = std::vector<Share>;

double total_of(const Shares& shares) {
  double total = 0;
  for (const Share& share : shares) total += share.points;
  return total;
}

Share joined(const std::string& name, double points, const Shares& shares) {
  Share whole{name, points, {}};
  for (const Share& share : shares)
    whole.tests.insert(whole.tests.end(), share.tests.begin(), share.tests.end());
  return whole;
}

void scale_to(double total, Shares& shares) {
  const double before = total_of(shares);
  for (Share& share : shares) share.points = before > 0 ? share.points * total / before : 0;
}

class DataReader {
 public:
  DataReader(const FileTree& tree, const ProblemYaml& problem, const Sink& warn)
      : tree_(tree), problem_(problem), warn_(warn) {}

  KattisData run() && {
    for (const auto& [path, reason] : tree_.unreadable) {
      if (path.starts_with("data/sample") || path.starts_with("data/secret"))
        throw Error(fmt::format("cannot read {}: {}", tree_.shown(path), reason));
    }
    const GroupSettings top = settings_of("data", {});
    read_folder("data/sample", top);
    const Shares shares = read_folder("data/secret", top);
    if (problem_.is_scoring) make_groups(shares);
    std::ranges::reverse(data_.settings);
    return std::move(data_);
  }

 private:
  static std::string name_of(const std::string& path) {
    return path.substr(std::string_view("data/").size());
  }

  GroupSettings settings_in(const std::string& file, const GroupSettings& inherited) const try {
    return parse_group_yaml(with_constants(tree_.settings_in(file), problem_.constants), inherited,
                            problem_.is_legacy);
  } catch (const Error& error) {
    throw Error(fmt::format("cannot use {}: {}", tree_.shown(file), error.what()));
  }

  std::string settings_file_of(const std::string& folder) const {
    const std::string newer = folder + "/test_group.yaml";
    return tree_.files.contains(newer) ? newer : folder + "/testdata.yaml";
  }

  GroupSettings settings_of(const std::string& folder, const GroupSettings& inherited) const {
    return settings_in(settings_file_of(folder), inherited);
  }

  void add_test(const std::string& stem, const GroupSettings& folder) {
    const GroupSettings settings =
        problem_.is_legacy ? folder : settings_in(stem + ".yaml", folder);
    if (!tree_.files.contains(stem + ".ans"))
      throw Error(tree_.shown(stem + ".in") + " has no .ans");
    if (settings.gives_arguments_to_solutions || !tree_.files_below(stem + ".files").empty())
      throw Error(tree_.shown(stem) +
                  " gives a solution arguments or files, which Gallows cannot do");
    Words arguments = problem_.checker_arguments;
    append(arguments, settings.checker_arguments);
    data_.tests.push_back({.name = name_of(stem),
                           .description = "",
                           .input = clean_test_file(tree_.files.at(stem + ".in")),
                           .answer = clean_test_file(tree_.files.at(stem + ".ans")),
                           .is_stated_sample = stem.starts_with("data/sample/"),
                           .checker_arguments = arguments});
  }

  Shares read_folder(const std::string& folder, const GroupSettings& inherited) {
    const GroupSettings settings = settings_of(folder, inherited);
    std::vector<Shares> parts;
    bool has_tests = false;
    for (const std::string& entry : tree_.entries_in(folder)) {
      if (!tree_.files.contains(entry)) {
        if (Shares inner = read_folder(entry, settings); !inner.empty())
          parts.push_back(std::move(inner));
      } else if (entry.ends_with(".in")) {
        add_test(entry.substr(0, entry.size() - 3), settings);
        parts.push_back(
            {{data_.tests.back().name, settings.points_of_a_test, {data_.tests.size() - 1}}});
        if (!std::exchange(has_tests, true)) data_.settings.push_back(settings);
      }
    }
    if (parts.empty()) return {};
    return problem_.is_legacy ? legacy_shares(folder, settings, parts)
                              : shares(folder, settings, parts);
  }

  static Shares all_of(const std::vector<Shares>& parts) {
    Shares all;
    for (const Shares& part : parts) all.insert(all.end(), part.begin(), part.end());
    return all;
  }

  Shares legacy_shares(const std::string& folder, const GroupSettings& settings,
                       const std::vector<Shares>& parts) {
    Shares all = all_of(parts);
    const bool has_only_tests = std::ranges::all_of(all, [&](const Share& share) {
      return share.name == data_.tests[share.tests.front()].name;
    });
    needs_own_grader_ = needs_own_grader_ || (settings.has_own_grader && folder != "data/sample");
    double points = total_of(all);
    if (settings.aggregation == Aggregation::average) points /= static_cast<double>(parts.size());
    if (settings.aggregation == Aggregation::all_or_nothing)
      points = total_of(*std::ranges::min_element(parts, {}, total_of));
    if (settings.has_own_grader) points = settings.most_points.value_or(points);
    if (settings.aggregation == Aggregation::all_or_nothing ||
        (has_only_tests && settings.breaks_on_failure))
      return {joined(name_of(folder), points, all)};
    scale_to(points, all);
    return all;
  }

  Shares shares(const std::string& folder, const GroupSettings& settings,
                const std::vector<Shares>& parts) const {
    constexpr double usual_points = 100;
    Shares all = all_of(parts);
    const bool is_top = folder == "data/secret";
    // Any other folder only sorts the tests.
    if (!is_top && !tree_.files.contains(settings_file_of(folder))) return all;
    const double points = settings.most_points.value_or(is_top ? usual_points : total_of(all));
    const bool has_groups = std::ranges::any_of(
        tree_.entries_in(folder),
        [&](const std::string& entry) { return tree_.files.contains(settings_file_of(entry)); });
    if (settings.aggregation.value_or(is_top ? Aggregation::sum : Aggregation::all_or_nothing) !=
        Aggregation::sum) {
      all = {joined(name_of(folder), points, all)};
    } else if (!has_groups) {
      scale_to(points, all);
    }
    for (Share& share : all) append(share.required, settings.required);
    return all;
  }

  /// A mark is in whole points, and no group may be worth none. So all may have to be multiplied.
  void make_groups(Shares shares) {
    constexpr double slack = 1e-9;
    std::erase_if(shares, [](const Share& share) { return share.points < slack; });
    if (shares.empty()) return;
    if (needs_own_grader_)
      warn_(
          "the package's own way to score is not used; a group earns its points if all its tests "
          "pass");
    const double factor =
        std::ceil(1 / std::ranges::min(shares, {}, &Share::points).points - slack);
    if (total_of(shares) * factor > max_points)
      throw Error(tree_.shown("data") + " gives too many points, or too finely");
    if (factor > 1)
      warn_(fmt::format(
          "some tests are worth less than a point, so all points are multiplied by {}", factor));
    const std::size_t own_tests = data_.tests.size();
    double so_far = 0;
    for (const Share& share : shares) {
      const long before = std::lround(so_far);
      so_far += share.points * factor;
      data_.groups.push_back(
          {share.name, static_cast<int>(std::max(1L, std::lround(so_far) - before))});
      for (const std::size_t test : share.tests) data_.tests[test].group = share.name;
      for (const std::string& folder : share.required) require(folder, share.name, own_tests);
    }
  }

  /// The group gets a copy of each test of the folder.
  void require(const std::string& folder, const std::string& group, std::size_t own_tests) {
    for (std::size_t i = 0; i < own_tests; ++i) {
      if (!data_.tests[i].name.starts_with(folder + '/')) continue;
      TestCase copy = data_.tests[i];
      copy.name += " for " + group;
      copy.group = group;
      data_.tests.push_back(std::move(copy));
    }
  }

  const FileTree& tree_;
  const ProblemYaml& problem_;
  const Sink& warn_;
  KattisData data_;
  bool needs_own_grader_ = false;
};

}  // namespace

KattisData read_kattis_data(const FileTree& tree, const ProblemYaml& problem, const Sink& warn) {
  return DataReader(tree, problem, warn).run();
}

}  // namespace gallows

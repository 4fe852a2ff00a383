// The search goes on from whichever version of the program has the cheapest edits left, counting
// what it took to get there. An edit that brings a version nearer to right makes a new one.
#include "explain/fix/fix.hpp"

#include <algorithm>
#include <cmath>
#include <list>
#include <map>
#include <set>

#include "explain/edits/diff.hpp"
#include "explain/edits/table.hpp"
#include "explain/fix/screening.hpp"
#include "explain/fix/verification.hpp"
#include "support/interrupt.hpp"
#include "support/parallel.hpp"

namespace gallows {
namespace {

bool is_of_logic(const Edit& edit) { return edit.mends == CauseKind::rule; }

/// The program, after none or a few edits that each brought it nearer to right.
struct Version {
  std::unique_ptr<Subject> subject;
  /// The same file, with no edit.
  const Subject* original;
  TestCase failing;
  MutantBuild build;
  /// What its edits have cost, and how many changed its logic.
  double spent = 0;
  int steps = 0;
  int steps_of_logic = 0;

  /// These are made when its turn first comes. The next edit to try is the last.
  std::unique_ptr<Screen> screen = nullptr;
  std::vector<Edit> edits = {};
  std::size_t rounds = 0;

  bool is_exhausted() const { return rounds > 0 && edits.empty(); }
  double next_cost() const { return spent + (edits.empty() ? 1 : edits.back().cost); }
};

class FixSearcher {
 public:
  FixSearcher(const Standard& standard, const Causes& causes, const Deadline& deadline)
      : standard_(standard), judging_(standard.judging), causes_(causes), deadline_(deadline) {
    constexpr std::size_t most_scored = 12;
    constexpr std::uint64_t most_scored_bytes = 8 << 10;
    constexpr std::size_t most_later = 6;
    constexpr std::uint64_t most_later_bytes = 256 << 10;
    std::vector<TestCase> tests = standard.tests;
    for (const Blob& input : judging_.task.explainer().plain_inputs())
      tests.insert(tests.begin(), judging_.task.test_for(input));
    for (const TestCase& test : tests) {
      const std::uint64_t size = test.input.size() + test.answer.size();
      if (size <= most_scored_bytes && scored_.size() < most_scored) {
        scored_.push_back(test);
        answers_.push_back(test.answer.text(1024));
      } else if (size <= most_later_bytes && later_.size() < most_later) {
        later_.push_back(test);
      }
    }
    const TestCase& failing = standard.failing.front();
    if (std::ranges::count(scored_, failing.input, &TestCase::input) == 0)
      answers_.push_back(failing.answer.text(1024));
  }

  /// An edit of a later file must be a little cheaper to come first.
  void add_file(const Subject& program, const std::string& file, MutantBuild build) {
    auto subject = std::make_unique<Subject>(program, file);
    const Subject* const original = subject.get();
    texts_.insert(original->outline.source());
    versions_.push_back({std::move(subject), original, standard_.failing.front(), build,
                         0.3 * static_cast<double>(versions_.size())});
  }

  std::optional<Fix> run() {
    while (!deadline_.has_passed()) {
      Version* best = nullptr;
      for (Version& version : versions_) {
        if (!version.is_exhausted() && (best == nullptr || version.next_cost() < best->next_cost()))
          best = &version;
      }
      if (best == nullptr) break;
      judging_.progress(deadline_.share_used());
      if (best->rounds++ == 0) start(*best);
      if (std::optional<Fix> fix = follow_up(*best, screen_next(*best))) return fix;
    }
    return std::nullopt;
  }

  std::size_t tried() const {
    std::size_t count = 0;
    for (const Version& version : versions_) count += version.screen ? version.screen->tried() : 0;
    return count;
  }

 private:
  void start(Version& version) const try {
    std::vector<TestCase> scored{version.failing};
    for (const TestCase& test : scored_) {
      if (test.input != version.failing.input) scored.push_back(test);
    }
    const Subject& subject = *version.subject;
    const auto fails_in_this_build = [&] {
      version.screen =
          std::make_unique<Screen>(subject, judging_.task, judging_.limits, version.build, scored);
      return version.screen->survey(deadline_);
    };
    if (!fails_in_this_build()) {
      // What is undefined may go right in one build, and wrong in another.
      if (subject.driver() != nullptr || version.build == MutantBuild::sanitized) return;
      version.build = MutantBuild::sanitized;
      if (!fails_in_this_build()) return;
    }
    version.edits = edits_of(subject.outline, answers_);
    std::erase_if(version.edits, [&](const Edit& edit) { return !is_allowed(version, edit); });
    adjust_costs(version);
    std::ranges::stable_sort(version.edits, {}, &Edit::cost);
    std::ranges::reverse(version.edits);
  } catch (const CompileError&) {
    if (&version == &versions_.front())
      throw Error("many edits of this source cannot be built together");
  }

  bool is_allowed(const Version& version, const Edit& edit) const {
    constexpr int most_steps_of_logic = 2;
    if (is_of_logic(edit) && version.steps_of_logic == most_steps_of_logic) return false;
    const Score& own = version.screen->own_score();
    return standard_.vouches_for(edit, own.passed.size() - own.passes()) &&
           version.screen->reaches(edit);
  }

  /// An edit costs less if it is of the kind that a cause calls for, or at the line of one.
  void adjust_costs(Version& version) const {
    const Subject& subject = *version.subject;
    std::vector<Range> blamed;
    for (const Cause& cause : causes_) {
      if (cause.file == subject.name())
        blamed.push_back(bytes_of_line(subject.outline.source(), cause.line));
    }
    for (Edit& edit : version.edits) {
      edit.cost += 0.1 * static_cast<double>(edit.changes.size() - 1);
      if (!is_of_logic(edit) && has_kind(causes_, edit.mends)) edit.cost -= 1.5;
      if (std::ranges::any_of(blamed,
                              [&](Range line) { return line.contains(edit.bytes().begin); }))
        edit.cost -= 1;
    }
  }

  /// The next round's edits, cut into builds. The first rounds are short, where that saves time.
  std::vector<std::vector<Edit>> next_builds(Version& version) const {
    constexpr std::size_t most_in_a_build = 250;
    const bool is_slow_to_build = !version.subject->language.precompile.empty();
    const std::size_t most_apart = judging_.jobs * (is_slow_to_build ? 1 : 10);
    const std::size_t growth = version.build == MutantBuild::sanitized ? 15 : 100;
    const std::size_t most_shared =
        judging_.jobs * std::min(most_in_a_build, growth * version.rounds * version.rounds);
    std::vector<std::vector<Edit>> builds(judging_.jobs);
    // The program's other files must have their turn at the cheap edits.
    double dearest = HUGE_VAL;
    for (const Version& other : versions_) {
      if (other.steps == 0 && other.original != version.original && !other.is_exhausted())
        dearest = std::min(dearest, other.next_cost() + 1);
    }
    std::vector<Edit> put_off;
    for (std::size_t shared = 0; shared < most_shared && !version.edits.empty();
         version.edits.pop_back()) {
      if (shared > 0 && version.next_cost() > dearest) break;
      Edit& edit = version.edits.back();
      if (can_share_a_build(*version.subject, edit)) {
        builds[shared++ % judging_.jobs].push_back(std::move(edit));
      } else if (builds.size() < judging_.jobs + most_apart) {
        builds.push_back({std::move(edit)});
      } else {
        put_off.push_back(std::move(edit));
      }
    }
    version.edits.insert(version.edits.end(), put_off.rbegin(), put_off.rend());
    std::erase_if(builds, [](const std::vector<Edit>& edits) { return edits.empty(); });
    return builds;
  }

  /// The cheapest first.
  std::vector<Screened> screen_next(Version& version) const {
    const std::vector<std::vector<Edit>> builds = next_builds(version);
    std::vector<Screened> all;
    std::mutex mutex;
    for_each_index(builds.size(), judging_.jobs, [&](std::size_t i) {
      if (deadline_.has_passed()) return;
      const std::vector<Screened> left = version.screen->run(builds[i], later_, deadline_);
      const std::scoped_lock lock(mutex);
      all.insert(all.end(), left.begin(), left.end());
    });
    std::ranges::sort(
        all, {}, [](const Screened& each) { return std::tie(each.edit.cost, each.edit.changes); });
    return all;
  }

  std::optional<Fix> follow_up(Version& version, std::vector<Screened> screened) {
    std::vector<TestCase> refutations;
    for (Screened& each : screened) {
      if (deadline_.has_passed()) return std::nullopt;
      for (const TestCase& test : refutations) {
        if (!each.failed && !version.screen->passes(each, test)) each.failed = test;
      }
      if (each.failed) continue;
      const Subject edited(*version.subject, each.edit);
      const Verification verification = verify(edited, standard_);
      if (!verification.passed.empty() && keeps_its_work(edited, *version.original))
        return fix_of(edited, *version.original, verification.passed);
      if (verification.fails_under_sanitizers) {
        each.failed = verification.refutation;
        add_version(version, each, -each.edit.cost, MutantBuild::sanitized);
        // The others would most likely fail there too.
        break;
      }
      if (verification.refutation) refutations.push_back(*verification.refutation);
    }
    later_.insert(later_.begin(), refutations.begin(), refutations.end());
    add_versions(version, std::move(screened));
    return std::nullopt;
  }

  /// An edit may pass a few tests by shutting off the code that fails them.
  bool keeps_its_work(const Subject& edited, const Subject& original) {
    if (standard_.has_fresh_inputs) return true;
    const std::size_t idle = idle_blocks_of(edited, standard_);
    if (idle == 0) return true;
    if (!idle_blocks_.contains(&original))
      idle_blocks_[&original] = idle_blocks_of(original, standard_);
    return idle <= idle_blocks_[&original];
  }

  static Fix fix_of(const Subject& edited, const Subject& original, const std::string& passed) {
    const std::string hunks = hunks_between(original.outline.source(), edited.outline.source());
    return {edited.file, changes_in(hunks).front().number, hunks, passed};
  }

  /// A change of logic must mend a test or end a crash. For any other, a nearer output will do.
  bool is_a_step(const Screened& screened, const Score& own) const {
    const auto& [passed, distance, crashes] = screened.score;
    const bool is_nearer =
        distance < own.distance && (!is_of_logic(screened.edit) || crashes < own.crashes);
    const std::size_t mended = screened.score.passes() - own.passes();
    return screened.failed && (mended > 0 || is_nearer) &&
           standard_.vouches_for(screened.edit, mended);
  }

  /// From the few steps that come nearest, and the few cheapest.
  void add_versions(Version& version, std::vector<Screened> steps) {
    constexpr std::size_t few = 3;
    std::erase_if(
        steps, [&](const Screened& each) { return !is_a_step(each, version.screen->own_score()); });
    if (steps.empty()) return;
    const std::vector<Screened> cheapest = steps;
    std::ranges::stable_sort(steps, {}, [](const Screened& each) {
      return std::pair(SIZE_MAX - each.score.passes(), each.score.distance);
    });
    std::set<std::size_t> distances;
    for (const Screened& each : steps) {
      if (distances.size() < few && distances.insert(each.score.distance).second)
        add_version(version, each, static_cast<double>(distances.size() - 1), version.build);
    }
    for (std::size_t i = 0; i < std::min(few, cheapest.size()); ++i)
      add_version(version, cheapest[i], 2, version.build);
    // Its other edits are now of little use without that one.
    if (!is_of_logic(steps.front().edit)) version.spent += 2;
  }

  void add_version(const Version& earlier, const Screened& step, double surcharge,
                   MutantBuild build) {
    constexpr int most_steps = 5;
    auto subject = std::make_unique<Subject>(*earlier.subject, step.edit);
    if (earlier.steps + 1 == most_steps || !texts_.insert(subject->outline.source()).second) return;
    const bool is_logic = is_of_logic(step.edit);
    const double cost = is_logic ? step.edit.cost + 1 : 0.3 * std::max(step.edit.cost, 1.0);
    versions_.push_back({std::move(subject), earlier.original, step.failed.value(), build,
                         earlier.spent + cost + surcharge, earlier.steps + 1,
                         earlier.steps_of_logic + (is_logic ? 1 : 0)});
  }

  const Standard& standard_;
  const JudgeOptions& judging_;
  const Causes& causes_;
  const Deadline& deadline_;
  std::vector<TestCase> scored_;
  std::vector<std::string> answers_;
  std::vector<TestCase> later_;
  std::list<Version> versions_;
  std::set<std::string> texts_;
  std::map<const Subject*, std::size_t> idle_blocks_;
};

/// Those that a cause points into come first, and then the largest.
Words files_to_edit(const Code& code, const Causes& causes) {
  constexpr std::size_t most_files = 5;
  Words files{code.built_name};
  for (const auto& [path, text] : code.neighbours) files.push_back(path);
  std::ranges::stable_sort(files, std::greater(), [&](const std::string& file) {
    const bool is_entry = file == code.built_name;
    return std::pair(std::ranges::count(causes, is_entry ? code.name : file, &Cause::file) > 0,
                     code.text_of(file).size());
  });
  files.resize(std::min(files.size(), most_files));
  return files;
}

}  // namespace

FixSearch find_fix(const Sandbox& sandbox, const SolutionResult& solution,
                   const JudgeOptions& options, const Deadline& deadline) {
  const FailedProgram& failed = solution.failed.value();
  const Causes& causes = solution.explanation.causes;
  FixSearch search;
  try {
    const Standard standard(options, failed);
    if (standard.tests.empty() && !standard.has_fresh_inputs)
      return {.fix = {}, .obstacle = "there are no answers to hold an edit to"};
    const bool is_about_memory = !causes.empty() && causes.front().kind == CauseKind::memory &&
                                 solution.verdict != Verdict::tle;
    const Subject program(sandbox, *failed.language, failed.code);
    FixSearcher searcher(standard, causes, deadline);
    for (const std::string& file : files_to_edit(failed.code, causes))
      searcher.add_file(program, file,
                        is_about_memory ? MutantBuild::sanitized : MutantBuild::quick);
    search.fix = searcher.run();
    search.tried = searcher.tried();
  } catch (const Interrupted&) {
    throw;
  } catch (const std::exception& mishap) {
    search.obstacle = mishap.what();
  }
  return search;
}

void set_fix(SolutionResult& solution, Fix fix) {
  const auto& [language, code, tests, names] = solution.failed.value();
  const std::string& text = code.text_of(fix.file);
  if (fix.file == code.built_name) fix.file = code.name;
  if (names.contains(fix.file)) fix.file = names.at(fix.file);
  solution.sources.emplace(fix.file, text);
  solution.fix = std::move(fix);
}

}  // namespace gallows

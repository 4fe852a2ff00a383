#include "grading/chosen_program.hpp"

#include <algorithm>
#include <memory>
#include <set>

#include "grading/project.hpp"
#include "grading/secrecy.hpp"
#include "support/pattern.hpp"
#include "support/sha256.hpp"
#include "support/text.hpp"

namespace gallows {
namespace {

constexpr std::size_t most_judged = 5;
/// For each of them.
constexpr std::size_t most_variations = 4;

bool is_a_module(const Candidate& candidate) {
  return candidate.is_tentative && !candidate.source->is_extracted;
}

/// How a candidate is built, if not in the likeliest way.
struct Variation {
  /// A source to do without, so that another takes its place.
  const SourceFile* left_out = nullptr;
  std::string main_class = {};
};

/// One way to build a candidate, and what is known of it so far.
struct Trial {
  Candidate candidate;
  Variation variation = {};
  const Language* language = nullptr;
  Project project = {};
  /// If there is none, `failure` says why.
  std::unique_ptr<Program> program = {};
  SolutionResult failure = {};
  std::size_t answer_words = 0;
  std::vector<Run> runs = {};
  std::vector<GroupMark> groups = {};

  bool is_unjudged() const { return program == nullptr && failure.verdict != Verdict::ce; }
  /// Nothing shows that it is a program at all.
  bool is_idle() const { return candidate.is_tentative && answer_words == 0; }
  int score() const { return points_in(groups, &GroupMark::passed); }
  bool has_full_marks() const { return std::ranges::all_of(groups, &GroupMark::passed); }

  /// One that could not be judged might have beaten any but full marks.
  auto merit() const {
    return std::tuple(has_full_marks(), is_unjudged(), score(),
                      points_in(groups, &GroupMark::passed_ignoring_format),
                      std::ranges::count(runs, Verdict::ac, &Run::verdict), answer_words > 0);
  }

  std::string hash() const {
    std::multiset<std::string> texts;
    for (const auto& [place, source] : project.sources) texts.insert(sha256(source->text));
    Sha256 all;
    for (const std::string& text : texts) all.add(text);
    return all.digest();
  }
};

std::set<std::string> words_in(const std::string& text) {
  std::set<std::string> words;
  for (const Match& word : search_all(lower_case(text), R"([\w\x80-\xFF]+)")) words.insert(word[0]);
  return words;
}

/// The program may print more than usual, since its prompts add up.
bool is_right_but_for_format(const Runnable& program, const TestCase& test) {
  constexpr std::uint64_t most_times_the_answer = 12;
  const LenientChecker is_right = program.task->lenient_checker();
  if (!is_right) return false;
  RunLimits limits = program.limits;
  limits.output_bytes = std::max(limits.output_bytes, most_times_the_answer * test.answer.size());
  const Execution execution = program.run(test.input, limits);
  return execution.succeeded() && is_right(test, execution.output);
}

class Selection {
 public:
  Selection(const Sandbox& sandbox, const Work& work, const BuildOptions& options,
            const JudgeOptions& judging, const Groups& groups)
      : sandbox_(sandbox), work_(work), options_(options), judging_(judging), groups_(groups) {}

  ChosenProgram run() {
    std::vector<Candidate> candidates = candidates_in(work_);
    const std::size_t unpromising = keep_most_promising(candidates);
    for (const Candidate& candidate : candidates) {
      if (is_a_module(candidate) && best_ && best_->has_full_marks()) continue;
      judge(built(candidate));
    }
    ChosenProgram chosen = chosen_from(best_.value());
    chosen.unpromising = unpromising;
    return chosen;
  }

 private:
  std::size_t index_of(const SourceFile* source) const {
    return static_cast<std::size_t>(source - work_.sources.data());
  }

  /// In the first of its languages that will do. If none will, the error is that of the first.
  Trial built(const Candidate& candidate, const Variation& variation = {}) const {
    std::optional<Trial> first;
    for (const Language* language : candidate.source->languages) {
      Trial trial{candidate, variation, language,
                  project_of(work_, *candidate.source, *language, variation.left_out)};
      trial.project.code.main_class = variation.main_class;
      trial.groups = nothing_earned(groups_);
      build(trial);
      if (trial.failure.verdict != Verdict::ce) return trial;
      if (!first) first = std::move(trial);
    }
    return std::move(first.value());
  }

  void build(Trial& trial) const {
    Project& project = trial.project;
    or_else_unjudged(trial, [&] {
      trial.program = std::make_unique<Program>(sandbox_, *trial.language, project.code, options_);
      project.code = trial.program->code();
      std::erase_if(project.sources, [&](const auto& file) {
        return file.first != project.code.name && !project.code.neighbours.contains(file.first);
      });
      trial.answer_words = answer_words_of(*trial.program);
    });
  }

  /// Whatever goes wrong with one program, the class goes on.
  void or_else_unjudged(Trial& trial, const std::function<void()>& step) const {
    try {
      return step();
    } catch (const CompileError& error) {
      trial.failure = compile_error_of(trial.project.code, error);
    } catch (const std::runtime_error& error) {
      trial.failure = {"", Verdict::unjudged, error.what()};
    }
    trial.program.reset();
    trial.groups = nothing_earned(groups_);
  }

  Runnable runnable_of(const Program& program) const {
    return as_runnable(program, judging_.task, judging_.limits, judging_.jobs);
  }

  Run run_on(const TestCase& test, const Program& program) const {
    return judge_run(runnable_of(program), test);
  }

  /// How many of the words of the sample's answer it prints; most of all if it is right. That asks
  /// nothing about the task.
  std::size_t answer_words_of(const Program& program) const {
    constexpr std::size_t enough_bytes = 4096;
    const TestCase& sample = *std::ranges::min_element(
        judging_.task.tests(), {},
        [](const TestCase& test) { return std::pair(!is_sample(test), test.input.size()); });
    const Run run = run_on(sample, program);
    // Under a checker, a right output may have none of them.
    if (run.verdict == Verdict::ac) return SIZE_MAX;
    const std::set<std::string> printed = words_in(run.output);
    return static_cast<std::size_t>(
        std::ranges::count_if(words_in(sample.answer.text(enough_bytes)),
                              [&](const std::string& word) { return printed.contains(word); }));
  }

  /// Many versions of a program pass the sample, so each goes on until it fails a test. Returns how
  /// many were dropped that are not tentative.
  std::size_t keep_most_promising(std::vector<Candidate>& candidates) const {
    if (candidates.size() <= most_judged) return 0;
    std::map<const SourceFile*, std::tuple<std::ptrdiff_t, bool, std::size_t>> promise;
    for (const Candidate& candidate : candidates) {
      Trial trial = built(candidate);
      std::ptrdiff_t passed = 0;
      const auto fails = [&](const TestCase& test) {
        return run_on(test, *trial.program).verdict != Verdict::ac;
      };
      if (trial.answer_words > 0)
        or_else_unjudged(trial, [&] {
          passed =
              std::ranges::find_if(judging_.task.tests(), fails) - judging_.task.tests().begin();
        });
      promise[candidate.source] = {passed, trial.is_unjudged(), trial.answer_words};
    }
    std::ranges::stable_sort(candidates, std::greater(),
                             [&](const Candidate& each) { return promise.at(each.source); });
    const auto dropped = std::count_if(candidates.begin() + most_judged, candidates.end(),
                                       [](const Candidate& each) { return !each.is_tentative; });
    candidates.resize(most_judged);
    return static_cast<std::size_t>(dropped);
  }

  /// Short of full marks, it is tried again from each other `main` in its source, and with each
  /// part for which the upload has another.
  void judge(Trial trial) {
    const Candidate candidate = trial.candidate;
    std::vector<Variation> variations;
    for (const std::string& name : trial.program ? trial.program->other_mains() : Words())
      variations.push_back({.main_class = name});
    for (const SourceFile* part : replaceable_parts(work_, trial.project))
      variations.push_back({.left_out = part});
    variations.resize(std::min(variations.size(), most_variations));
    consider(std::move(trial));
    for (const Variation& variation : variations) {
      if (best_.value().has_full_marks()) return;
      Trial other = built(candidate, variation);
      if (other.program != nullptr) consider(std::move(other));
    }
  }

  void consider(Trial trial) {
    const bool is_a_copy = !seen_
                                .insert(trial.hash() + sha256(trial.candidate.source->text) +
                                        trial.variation.main_class)
                                .second;
    if (best_ && (trial.is_idle() || is_a_copy)) return;
    if (trial.program != nullptr) or_else_unjudged(trial, [&] { run_groups(trial); });
    if (!best_) {
      best_ = std::move(trial);
      return;
    }
    if (trial.merit() > best_->merit()) std::swap(trial, *best_);
    if (trial.is_idle() || is_a_module(trial.candidate)) return;
    const SourceFile* const left_out = trial.variation.left_out;
    alternatives_.push_back({index_of(trial.candidate.source), {}, trial.score()});
    if (left_out != nullptr) alternatives_.back().left_out = index_of(left_out);
  }

  void run_groups(Trial& trial) const {
    const Runnable runnable = runnable_of(*trial.program);
    trial.runs = run_tests(runnable);
    for (GroupMark& group : trial.groups) {
      group.passed = group.passed_ignoring_format = true;
      for (std::size_t i = 0; i < trial.runs.size() && group.passed_ignoring_format; ++i) {
        const Verdict verdict = trial.runs[i].verdict;
        if (judging_.task.tests()[i].group != group.name || verdict == Verdict::ac) continue;
        const bool may_be_format =
            verdict == Verdict::wa || verdict == Verdict::pe || verdict == Verdict::ole;
        group.passed = false;
        group.passed_ignoring_format =
            may_be_format && is_right_but_for_format(runnable, judging_.task.tests()[i]);
      }
    }
  }

  ChosenProgram chosen_from(const Trial& best) const {
    ChosenProgram chosen{best.failure,  best.groups, best.answer_words > 0,
                         best.language, best.hash(), index_of(best.candidate.source)};
    if (best.program != nullptr) {
      chosen.solution = result_from(best.runs, runnable_of(*best.program));
      chosen.solution.note = best.program->note();
      keep_tests_secret(chosen.solution, judging_.task);
    }
    for (const auto& [place, source] : best.project.sources)
      chosen.sources[place] = index_of(source);
    chosen.sources[best.project.code.built_name] = chosen.entry;
    chosen.alternatives = alternatives_;
    return chosen;
  }

  const Sandbox& sandbox_;
  const Work& work_;
  const BuildOptions& options_;
  const JudgeOptions& judging_;
  const Groups& groups_;
  std::optional<Trial> best_;
  std::vector<Alternative> alternatives_;
  std::set<std::string> seen_;
};

}  // namespace

std::vector<GroupMark> nothing_earned(const Groups& groups) {
  std::vector<GroupMark> marks;
  marks.reserve(groups.size());
  for (const Group& group : groups) marks.push_back({group.name, group.points});
  return marks;
}

ChosenProgram choose_program(const Sandbox& sandbox, const Work& work, const BuildOptions& options,
                             const JudgeOptions& judging, const Groups& groups) {
  return Selection(sandbox, work, options, judging, groups).run();
}

SolutionResult told_of(const Work& work, const ChosenProgram& chosen) {
  SolutionResult solution = chosen.solution;
  solution.path = work.sources[chosen.entry].path;
  // A file goes without its folder, unless another has its name.
  std::map<std::string, std::set<std::size_t>> namesakes;
  const auto file_name = [&](std::size_t index) {
    return std::filesystem::path(work.sources[index].name).filename().string();
  };
  for (const auto& [place, index] : chosen.sources) namesakes[file_name(index)].insert(index);
  std::map<std::string, std::string> names;
  for (const auto& [place, index] : chosen.sources) {
    names[place] =
        namesakes[file_name(index)].size() == 1 ? file_name(index) : work.sources[index].name;
    solution.sources[names[place]] = work.sources[index].text;
  }
  for (Cause& cause : solution.explanation.causes) {
    cause.message = with_files_renamed(cause.message, names);
    cause.file = with_files_renamed(cause.file, names);
  }
  if (solution.failed) solution.failed->names = names;
  solution.details = with_files_renamed(solution.details, names);
  return solution;
}

}  // namespace gallows

#include "grading/marking.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <chrono>
#include <deque>
#include <map>
#include <mutex>

#include "grading/project.hpp"
#include "support/parallel.hpp"
#include "support/sha256.hpp"
#include "support/text.hpp"

namespace gallows {
namespace {

class Marker {
 public:
  Marker(const std::vector<Person>& people, const GradeOptions& options,
         std::function<void(const Marked&)> save)
      : people_(&people), options_(&options), save_(std::move(save)) {
    for (const Mark& mark : options.previous) {
      const Mark*& known = previous_[{mark.name, mark.id}];
      if (known == nullptr || mark.is_marked) known = &mark;
      is_compared_ = is_compared_ || mark.is_compared;
    }
    for (const Person& person : people) enter(person);
  }

  void run() {
    try {
      judge_uploads();
    } catch (...) {
      save_(marked_);
      throw;
    }
    save_(marked_);
  }

 private:
  using Clock = std::chrono::steady_clock;

  void enter(const Person& person) {
    throw_if_interrupted();
    const std::size_t index = attempts_.size();
    const std::vector<Attempt>& attempts =
        attempts_.emplace_back(attempts_of(person, options_->which, options_->encoding));
    Mark& mark = marked_.marks.emplace_back(unmarked(person));
    mark.groups = nothing_earned(options_->groups);
    mark.has_score_ignoring_format = options_->judging.task.lenient_checker() != nullptr;
    mark.fingerprint = fingerprint_of(person, attempts);
    mark.is_compared = is_compared_;
    const auto before = previous_.find({mark.name, mark.id});
    if (before != previous_.end()) {
      mark.previous_score = before->second->previous_score;
      mark.written_in = before->second->written_in;
      mark.given_in = before->second->given_in;
      if (keep(*before->second, mark, person, attempts)) {
        if (options_->is_for_fixes && may_gain_a_fix(mark)) run_again(index);
        return;
      }
    }
    if (attempts.empty()) {
      mark.is_marked = true;
      mark.attention = "nothing was handed in for this problem";
      return;
    }
    for (const Attempt& attempt : attempts) {
      if (!attempt.hash.empty()) wait_for(attempt, index);
    }
    mark_if_ready(index);
  }

  void wait_for(const Attempt& attempt, std::size_t person) {
    std::vector<std::size_t>& owners = owners_[attempt.hash];
    if (owners.empty()) uploads_.push_back(&attempt);
    owners.push_back(person);
  }

  void run_again(std::size_t person) {
    const Attempt& counted =
        *std::ranges::find(attempts_[person], marked_.marks[person].attempt, &Attempt::attempt);
    run_again_[person] = &counted;
    wait_for(counted, person);
  }

  const std::string& compiler_for(const Language* language) {
    if (!compilers_.contains(language))
      compilers_[language] = compiler_version(options_->sandbox, *language);
    if (!compilers_[language].empty()) marked_.compilers.insert(compilers_[language]);
    return compilers_[language];
  }

  std::string fingerprint_of(const Person& person, const std::vector<Attempt>& attempts) {
    std::string facts = options_->conditions + person.doubt;
    for (const auto& [work, hash, attempt, late] : attempts) {
      facts += fmt::format("\n{} {} {} {} {}", hash, attempt, late, some_of(work.obstacles),
                           some_of(work.unread));
      for (const SourceFile& source : work.sources) {
        facts += source.name;
        if (!source.languages.empty()) facts += compiler_for(source.languages.front());
      }
    }
    return sha256(facts);
  }

  /// Returns whether the earlier mark stands.
  bool keep(const Mark& previous, Mark& mark, const Person& person,
            const std::vector<Attempt>& attempts) {
    if (person.is_absent) {
      mark = previous;
      mark.is_carried_over = true;
      return true;
    }
    const auto counted = std::ranges::find(attempts, previous.attempt, &Attempt::attempt);
    if (!previous.is_marked || !previous.solution || previous.fingerprint != mark.fingerprint ||
        counted == attempts.end() || counted->hash.empty())
      return false;
    // The export may have been downloaded again, under another name.
    Mark kept = previous;
    kept.feedback = mark.feedback;
    kept.attempts = mark.attempts;
    kept.is_compared = mark.is_compared;
    kept.is_carried_over = false;
    kept.late = counted->late;
    std::string& path = kept.solution->path;
    path =
        std::ranges::max_element(counted->work.sources, {}, [&](const SourceFile& source) {
          return std::mismatch(path.rbegin(), path.rend(), source.path.rbegin(), source.path.rend())
                     .first -
                 path.rbegin();
        })->path;
    mark = std::move(kept);
    ++marked_.kept;
    return true;
  }

  void judge_uploads() {
    std::vector<Submission> submissions;
    for (const Attempt* upload : uploads_) {
      const SourceFile& source = *candidates_in(upload->work).front().source;
      submissions.push_back(
          {.path = "", .language = source.languages.front(), .code = Code{"", "", source.text}});
    }
    const auto library = library_for(options_->sandbox, submissions, options_->judging.checks);
    JudgeOptions judging = options_->judging;
    judging.jobs =
        std::max<std::size_t>(1, judging.jobs / std::max<std::size_t>(1, uploads_.size()));
    for_each_index(uploads_.size(), options_->judging.jobs, [&](std::size_t index) {
      const Attempt& upload = *uploads_[index];
      ChosenProgram chosen =
          choose_program(options_->sandbox, upload.work, {judging.checks, library.get()}, judging,
                         options_->groups);
      // The signal may have reached the program too.
      throw_if_interrupted();
      record(upload.hash, std::move(chosen));
    });
  }

  void record(const std::string& hash, ChosenProgram chosen) {
    const std::scoped_lock lock(mutex_);
    if (chosen.solution.verdict != Verdict::unjudged) ++marked_.judged;
    chosen_[hash] = std::move(chosen);
    for (const std::size_t owner : owners_.at(hash)) mark_if_ready(owner);
    options_->judging.progress(static_cast<double>(chosen_.size()) /
                               static_cast<double>(uploads_.size()));

    // Each save writes every mark, so in a very large class they are spaced out.
    constexpr int work_per_save = 10;
    const Clock::time_point start = Clock::now();
    if (start < next_save_) return;
    save_(marked_);
    next_save_ = Clock::now() + work_per_save * (Clock::now() - start);
  }

  void mark_if_ready(std::size_t person) {
    if (const auto again = run_again_.find(person); again != run_again_.end()) {
      const Attempt& counted = *again->second;
      marked_.marks[person].solution->failed =
          told_of(counted.work, chosen_.at(counted.hash)).failed;
      return;
    }
    std::vector<Mark> marks;
    for (const Attempt& attempt : attempts_[person]) {
      const auto found = chosen_.find(attempt.hash);
      const ChosenProgram* const chosen = found == chosen_.end() ? nullptr : &found->second;
      if (chosen == nullptr && !attempt.hash.empty()) return;
      marks.push_back(mark_with(marked_.marks[person], (*people_)[person], attempt, chosen));
    }
    marked_.marks[person] = best_of(marks);
  }

  const std::vector<Person>* people_;
  const GradeOptions* options_;
  std::function<void(const Marked&)> save_;
  std::map<std::pair<std::string, std::string>, const Mark*> previous_;
  bool is_compared_ = false;
  std::map<const Language*, std::string> compilers_;
  /// Each person's.
  std::deque<std::vector<Attempt>> attempts_;
  /// Those that have to be run, each once, and by their hashes the people who wait for each.
  std::vector<const Attempt*> uploads_;
  std::map<std::string, std::vector<std::size_t>> owners_;
  /// By the index of a person whose mark stands.
  std::map<std::size_t, const Attempt*> run_again_;

  std::mutex mutex_;
  std::map<std::string, ChosenProgram> chosen_;
  Marked marked_;
  Clock::time_point next_save_;
};

}  // namespace

Mark unmarked(const Person& person) {
  return {.name = person.name,
          .id = person.id,
          .system = person.system,
          .feedback = person.feedback,
          .id_is_doubtful = person.id_is_doubtful,
          .late = !person.attempts.empty() && person.attempts.back().late,
          .attempts = person.attempts.size(),
          .attempt = person.attempts.size()};
}

std::vector<Person> with_earlier_people(std::vector<Person> people, std::vector<Mark>& earlier) {
  using NameAndId = std::pair<std::string, std::string>;
  std::set<NameAndId> before;
  for (const Mark& mark : earlier) before.emplace(mark.name, mark.id);
  std::set<NameAndId> now;
  std::map<std::pair<System, std::string>, std::string> new_names;
  for (const Person& person : people) {
    now.emplace(person.name, person.id);
    if (!person.id.empty() && !person.id_is_doubtful && !before.contains({person.name, person.id}))
      new_names[{person.system, person.id}] = person.name;
  }
  for (Mark& mark : earlier) {
    if (now.contains({mark.name, mark.id})) continue;
    if (const auto renamed = new_names.find({mark.system, mark.id}); renamed != new_names.end()) {
      mark.name = renamed->second;
    } else {
      people.push_back({.name = mark.name,
                        .id = mark.id,
                        .system = mark.system,
                        .feedback = mark.feedback,
                        .id_is_doubtful = mark.id_is_doubtful,
                        .is_absent = true});
    }
  }
  std::ranges::stable_sort(people, in_natural_order, &Person::name);
  return people;
}

void mark_class(const std::vector<Person>& people, const GradeOptions& options,
                const std::function<void(const Marked&)>& save) {
  Marker(people, options, save).run();
}

}  // namespace gallows

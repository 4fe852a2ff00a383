#include "checker/program/fuzzing/search.hpp"

#include <fmt/format.h>

#include <chrono>
#include <mutex>

#include "checker/program/fuzzing/long_file.hpp"
#include "generator/suite/suite.hpp"
#include "support/parallel.hpp"
#include "support/text.hpp"

namespace gallows {
namespace {

/// Turns start short, so that both kinds of input are soon tried, and then double.
constexpr double first_turn_seconds = 1;
constexpr double longest_turn_seconds = 16;
constexpr double share_for_long_files = 0.25;

/// A turn that ends on an input which the program does not fail has met a leak, or some state that
/// the harness cannot reset. If this many in a row end so soon, libFuzzer is given up.
constexpr int most_false_alarms = 5;
constexpr std::uint64_t runs_of_a_useful_turn = 1000;

/// A line must leave room for a whole round in the harness's largest input.
constexpr Rules under_libfuzzer{.max_word = 2000, .max_guesses = 2000};

class Workers {
 public:
  Workers(const Search& search, Corpus& corpus, FuzzFigures& figures)
      : search_(search), corpus_(corpus), figures_(figures) {}

  void work(std::size_t worker) {
    double seconds = first_turn_seconds;
    for (int turn = 0; go_on(); ++turn) {
      const std::string seed = fmt::format("{}.{}.{}", search_.seed, worker, turn);
      const double start = elapsed();
      if (is_guided()) take_guided_turn(seed, start + seconds);
      const double guided = elapsed() - start;
      try_long_files(seed, elapsed() + (is_guided() ? guided * share_for_long_files : seconds));
      seconds = std::min(2 * seconds, longest_turn_seconds);
    }
  }

  /// Returns whether a failure had been found by then.
  bool stop() {
    const std::scoped_lock lock(mutex_);
    stopped_ = true;
    return failure_.has_value();
  }

  std::optional<Confirmed> result() && { return std::move(failure_); }

 private:
  const Rules& rules() const { return search_.builds.conditions.rules; }

  double elapsed() const {
    return std::chrono::duration<double>(std::chrono::steady_clock::now() - start_).count();
  }

  bool go_on() const { return !stopped_ && elapsed() < search_.seconds; }

  bool is_guided() {
    const std::scoped_lock lock(mutex_);
    return figures_.engine == Engine::libfuzzer;
  }

  std::vector<std::string> corpus_inputs() {
    const std::scoped_lock lock(mutex_);
    return corpus_.inputs();
  }

  void count(std::uint64_t runs, std::uint64_t rounds) {
    const std::scoped_lock lock(mutex_);
    if (failure_) return;
    figures_.runs += runs;
    figures_.rounds += rounds;
    figures_.seconds = seconds_before_ + elapsed();
    search_.on_progress(figures_);
  }

  /// Counts what has been done since the status was as `seen`.
  void count(const HarnessStatus& status, HarnessStatus& seen) {
    if (status.runs < seen.runs || status.rounds < seen.rounds) return;
    count(status.runs - seen.runs, status.rounds - seen.rounds);
    seen = status;
    const std::scoped_lock lock(mutex_);
    figures_.edges = std::max<std::size_t>(figures_.edges, status.edges);
    figures_.edges_reached = std::max<std::size_t>(figures_.edges_reached, status.edges_reached);
  }

  /// Returns whether the program fails it.
  bool try_alone(const Rounds& rounds, bool under_sanitizers_too) {
    Confirmed tried = search_.builds.run(task_for(rounds, rules().strokes), under_sanitizers_too);
    count(1, rounds.size());
    if (tried.run.verdict == Verdict::ac) return false;
    const std::scoped_lock lock(mutex_);
    if (!failure_) failure_ = std::move(tried);
    stopped_ = true;
    return true;
  }

  void take_guided_turn(const std::string& seed, double end) {
    const HarnessRequest request{false, capped(rules(), under_libfuzzer), search_.literals,
                                 corpus_inputs()};
    HarnessStatus seen;
    const LibFuzzer::Turn turn =
        search_.libfuzzer->run(request, seed, end - elapsed(), [&](const HarnessStatus& status) {
          count(status, seen);
          return go_on() && elapsed() < end;
        });
    count(turn.status, seen);
    const std::optional<std::string> last_input = as_legal(turn.last_input, rules());
    const bool has_failed = last_input && try_alone(rounds_of(*last_input), turn.ended_by_itself);

    const std::scoped_lock lock(mutex_);
    corpus_.add(turn.kept);
    figures_.corpus = corpus_.size();
    search_.on_corpus(corpus_);
    if (turn.status.runs > runs_of_a_useful_turn + request.inputs.size()) {
      false_alarms_ = 0;
    } else if (turn.ended_by_itself && !has_failed) {
      count_false_alarm(turn);
    }
  }

  void count_false_alarm(const LibFuzzer::Turn& turn) {
    if (++false_alarms_ < most_false_alarms) return;
    std::string_view errors = turn.errors;
    figures_.engine = Engine::mutation;
    figures_.obstacle =
        turn.status.runs == 0
            ? "libFuzzer cannot load it: " + quote(take_line(errors), 200)
            : "under libFuzzer it fails inputs that it passes in a process of its own";
  }

  void try_long_files(const std::string& seed, double end) {
    std::vector<Rounds> pool;
    for (const std::string& input : corpus_inputs()) pool.push_back(rounds_of(input));
    Mutator mutator(capped(rules(), largest_suite), search_.literals, seed);
    // The sanitizers take several times as long.
    while (go_on() && elapsed() < end) {
      const Rounds file = long_file(mutator, pool, rules());
      try_alone(file, mutator.random().one_in(3));
    }
  }

  const Search& search_;
  const std::chrono::steady_clock::time_point start_ = std::chrono::steady_clock::now();
  std::atomic<bool> stopped_ = false;

  std::mutex mutex_;
  Corpus& corpus_;
  FuzzFigures& figures_;
  const double seconds_before_ = figures_.seconds;
  std::optional<Confirmed> failure_;
  int false_alarms_ = 0;
};

}  // namespace

Confirmed Builds::run(const Task& task, bool under_sanitizers_too) const {
  Run first = attempt(ordinary, task, conditions);
  if (first.verdict == Verdict::ac && sanitized && under_sanitizers_too) {
    Run second = attempt(sanitized, task, conditions);
    // The limits are the ordinary build's to keep.
    if (second.verdict != Verdict::ac && second.usage.exceeded == Exceeded::nothing)
      return {task.input, std::move(second), true};
  }
  return {task.input, std::move(first)};
}

std::optional<Confirmed> find_failure(const Search& search, Corpus& corpus, FuzzFigures& figures) {
  Workers workers(search, corpus, figures);
  for_each_index(search.jobs, search.jobs, [&](std::size_t worker) {
    try {
      workers.work(worker);
    } catch (const Error&) {
      // Trouble that comes after a finding must not lose it.
      if (!workers.stop()) throw;
    } catch (...) {
      workers.stop();
      throw;
    }
  });
  return std::move(workers).result();
}

}  // namespace gallows

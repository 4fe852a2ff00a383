// The inputs by which an audit tells a wrong program from a right one.
#pragma once

#include <deque>
#include <mutex>
#include <set>

#include "explain/audit/task_audit.hpp"

namespace gallows {

/// Any number of threads may share it.
class GeneratedTests {
 public:
  /// Judges one program on a test.
  using Judge = std::function<Run(const TestCase&)>;

  GeneratedTests(const UserTask& task, std::string seed) : task_(task), seed_(std::move(seed)) {}

  /// Draws from so many more seeds, and keeps each new input. No other member may be in use.
  void add(std::size_t count, std::size_t jobs, const Deadline& deadline);

  std::size_t size() const { return tests_.size(); }
  const TestCase& operator[](std::size_t index) const { return tests_[index]; }

  /// One of the task's own programs has failed on a generated input.
  void note_trouble(const JuryError& error);

  /// Whether all of the task's solutions agree with its answer.
  bool is_sound(std::size_t index);

  /// Notes the tests that a wrong program fails, and returns as small an input as there is time to
  /// find. Nothing if none of them is sound.
  std::optional<Exposure> expose(std::vector<std::size_t> failed, const Judge& judge,
                                 const Deadline& deadline);

  /// Few tests that between them catch every program that was exposed.
  std::vector<TestCase> completion();

  std::vector<std::string> disagreements() const { return disagreements_; }

 private:
  TestCase shrunk(const TestCase& test, Verdict verdict, const Judge& judge,
                  const Deadline& deadline) const;

  const UserTask& task_;
  std::string seed_;
  std::size_t seeds_used_ = 0;
  std::deque<TestCase> tests_;
  std::set<std::string> inputs_;

  std::mutex mutex_;
  std::map<std::size_t, bool> is_sound_;
  std::vector<std::string> disagreements_;
  std::vector<TestCase> shrunk_;
  /// For each program that was exposed.
  std::vector<std::vector<std::size_t>> failed_;
};

}  // namespace gallows

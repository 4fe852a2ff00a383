#include "report/identity.hpp"

#include <fmt/format.h>

#include "support/version.hpp"

namespace gallows {
namespace {

/// A file that cannot be read is its owner's trouble alone.
std::string digest_of(const Stream& file) {
  try {
    return sha256(file);
  } catch (const Error& error) {
    return error.what();
  }
}

}  // namespace

std::string inputs_sha256(const std::vector<TestCase>& tests) {
  Sha256 hash;
  for (const TestCase& test : tests)
    copy(test.input.open(), [&](std::string_view bytes) { hash.add(bytes); });
  return hash.digest();
}

std::string identity_of(const ComparisonRun& run, Sha256 contents) {
  contents.add(fmt::format("{} {} {}", version, run.strokes, run.scope));
  return contents.digest();
}

std::string identity_of(const std::vector<TestCase>& tests, const RunLimits& limits,
                        const std::string& other_options) {
  Sha256 hash;
  hash.add(fmt::format("{} {} {} {} {}", version, limits.cpu_seconds, limits.memory_bytes,
                       limits.output_bytes, other_options));
  for (const TestCase& test : tests) hash.add(test.name + test.group + sha256(test.input.open()));
  return hash.digest();
}

std::string identity_of(const TaskFiles& task) {
  Sha256 hash;
  for (const TestCase& test : task.tests) {
    const std::string rule =
        task.checkers.empty() ? comparison_text(task.comparison_for(test.checker_arguments)) : "";
    hash.add(fmt::format("{} {} {}\n", sha256(test.answer.open()), rule,
                         fmt::join(test.checker_arguments, " ")));
  }
  for (const JurySource& checker : task.checkers) {
    hash.add(checker.language->build.empty() ? digest_of(file_stream(checker.path))
                                             : checker.code.text);
    for (const auto& [path, text] : checker.code.neighbours) hash.add(text);
  }
  return hash.digest();
}

std::string identity_of(const std::vector<Person>& people, const std::string& conditions) {
  Sha256 hash;
  hash.add(conditions);
  for (const Person& person : people) {
    hash.add(person.feedback + '\0');
    for (const Upload& upload : person.attempts) {
      for (const HandedFile& file : upload.files)
        hash.add(file.name + digest_of(file.bytes.open()));
    }
  }
  return hash.digest();
}

std::string identity_of(const std::vector<Submission>& submissions, const std::string& conditions) {
  Sha256 hash;
  hash.add(conditions);
  for (const Submission& submission : submissions) {
    hash.add(submission.path + '\0');
    if (submission.language == nullptr) continue;
    if (submission.code) {
      hash.add(submission.code->text);
      for (const auto& [path, text] : submission.code->neighbours) hash.add(text);
      continue;
    }
    try {
      copy(file_stream(submission.path), [&](std::string_view bytes) { hash.add(bytes); });
    } catch (const Error& error) {
      hash.add(error.what());
    }
  }
  return hash.digest();
}

}  // namespace gallows

#pragma once

#include <optional>
#include <string>
#include <vector>

#include "sandbox/code.hpp"
#include "task/files/jury_source.hpp"

namespace gallows {

struct Submission {
  std::string path;
  /// If there is none, `problem` says why it cannot be judged.
  const Language* language = nullptr;
  std::string problem = {};
  /// It is the only path that was given, so the headers and modules beside it are its author's.
  bool is_alone = false;
  Encoding encoding = {};
  /// If it has been read already, and `path` is only its name.
  std::optional<Code> code = {};
  /// The task's own files and folders, which it must not take for its author's.
  Words secrets = {};
};

/// Throws CompileError, or Error if it cannot be read.
Code code_of(const Submission& submission);

struct Submissions {
  std::vector<Submission> found;
  /// Files in a folder that are not programs.
  std::vector<std::string> passed_over;
};

/// A path that is not a folder is always a submission, if only one that cannot be judged.
Submissions find_submissions(const std::vector<std::string>& paths, const Encoding& encoding);

/// A file that is one of a package's own submissions, or a part of one, gives way to that. So a
/// folder there is one program.
std::vector<Submission> as_in_package(const std::vector<Submission>& found,
                                      const std::vector<JurySource>& own);

}  // namespace gallows

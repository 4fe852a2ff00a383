#include "judging/submissions.hpp"

#include <unistd.h>

#include <algorithm>
#include <array>
#include <fstream>
#include <map>
#include <set>

#include "support/error.hpp"
#include "support/folders.hpp"

namespace gallows {
namespace {

namespace fs = std::filesystem;

/// The mode alone does not tell: on a Windows drive every file is executable.
bool is_executable(const fs::path& file) {
  std::array<char, 4> start{};
  std::ifstream(file, std::ios::binary).read(start.data(), start.size());
  return access(file.c_str(), X_OK) == 0 && starts_as_executable({start.data(), start.size()});
}

Submission identify(const fs::path& file) {
  std::error_code error;
  if (!fs::is_regular_file(file, error)) {
    return {file, nullptr, error ? "cannot read it: " + error.message() : "it is not a file"};
  }
  if (const Language* language = language_by_name(file)) return {file, language};
  if (is_executable(file)) return {file, &executable_language()};
  return {file, nullptr, "it is not an executable, or a source in " + language_names()};
}

void add_folder(const fs::path& folder, Submissions& submissions) {
  const std::size_t before = submissions.found.size();
  // A link in a student's folder could lead to another's solution, or to the teacher's files.
  const Listing listing = list_files(folder, Links::pass_over);
  std::vector<std::string> passed_over;
  for (const fs::path& file : listing.files) {
    const Submission submission = identify(file);
    if (submission.language != nullptr) {
      submissions.found.push_back(submission);
    } else {
      passed_over.push_back(file);
    }
  }
  for (const LeftOut& each : listing.passed_over) passed_over.push_back(each.path);
  std::error_code unreadable;
  for (const fs::directory_entry& student : fs::directory_iterator(folder, unreadable)) {
    if (fs::is_directory(student.symlink_status()) && fs::is_empty(student, unreadable)) {
      passed_over.push_back(student.path() / "");
    }
  }
  std::ranges::sort(passed_over, in_natural_order);
  append(submissions.passed_over, passed_over);
  for (const auto& [path, reason] : listing.unreadable) {
    submissions.found.push_back({path, nullptr, "cannot read it: " + reason});
  }
  if (submissions.found.size() == before) throw Error("there are no solutions in this folder");
}

}  // namespace

Code code_of(const Submission& submission) {
  if (submission.code) return *submission.code;
  return read_code(submission.path, *submission.language, submission.encoding, submission.is_alone,
                   submission.secrets);
}

Submissions find_submissions(const std::vector<std::string>& paths, const Encoding& encoding) {
  Submissions submissions;
  for (const std::string& path : paths) {
    try {
      std::error_code absent;
      if (fs::is_directory(path, absent)) {
        add_folder(path, submissions);
      } else {
        submissions.found.push_back(identify(path));
        submissions.found.back().is_alone = paths.size() == 1;
      }
    } catch (const Error& error) {
      submissions.found.push_back({path, nullptr, error.what()});
    }
  }
  for (Submission& submission : submissions.found) submission.encoding = encoding;
  return submissions;
}

std::vector<Submission> as_in_package(const std::vector<Submission>& found,
                                      const std::vector<JurySource>& own) {
  std::error_code absent;
  std::map<fs::path, const JurySource*> by_place;
  for (const JurySource& source : own) by_place[fs::canonical(source.path, absent)] = &source;
  by_place.erase("");
  std::vector<Submission> whole;
  std::set<fs::path> taken;
  for (const Submission& submission : found) {
    fs::path path = submission.path;
    while (path.has_relative_path() && !by_place.contains(fs::canonical(path, absent)))
      path = path.parent_path();
    if (!path.has_relative_path()) {
      whole.push_back(submission);
    } else if (taken.insert(path).second) {
      const JurySource& source = *by_place.at(fs::canonical(path));
      whole.push_back({.path = path, .language = source.language, .code = source.code});
    }
  }
  return whole;
}

}  // namespace gallows

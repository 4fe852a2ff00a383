#pragma once

#include <filesystem>
#include <vector>

#include "cli/output.hpp"
#include "grading/mark.hpp"

namespace gallows::cli {

/// The folder of --feedback, which has one page for each person.
class FeedbackFolder {
 public:
  /// Throws Error if the page of one of these people may not be written.
  FeedbackFolder(const Arguments& arguments, const std::vector<Mark>& marks,
                 const std::vector<std::string>& inputs);

  /// The marks are for the people that the constructor was given, in that order.
  void write(const std::vector<Mark>& marks, const std::string& task_title) const;

  /// Says where the pages are. A person's earlier page goes, if it had another name.
  void announce_and_tidy(const std::vector<Mark>& marks) const;

 private:
  std::filesystem::path path_;
  std::vector<Output> pages_;
};

}  // namespace gallows::cli

#include "cli/feedback_folder.hpp"

#include <fmt/format.h>

#include <set>

#include "cli/console.hpp"
#include "cli/replaceable.hpp"
#include "report/class_forms.hpp"
#include "support/folders.hpp"
#include "support/input_file.hpp"
#include "support/text.hpp"

namespace gallows::cli {
namespace {

namespace fs = std::filesystem;

bool is_feedback_page(const fs::path& file) {
  constexpr std::size_t head_bytes = 1024;
  return is_report(file) &&
         file_on_disk(file).text(head_bytes).find(feedback_title) != std::string::npos;
}

}  // namespace

FeedbackFolder::FeedbackFolder(const Arguments& arguments, const std::vector<Mark>& marks,
                               const std::vector<std::string>& inputs)
    : path_(arguments.text("feedback")) {
  create_folder(path_);
  for (const Mark& mark : marks) {
    const fs::path page = path_ / mark.feedback;
    // Comparing each page with each input would take long in a large class.
    const bool may_be_an_input = fs::is_regular_file(page) && !is_report(page);
    pages_.emplace_back(arguments, page, Content::report,
                        may_be_an_input ? inputs : std::vector<std::string>());
  }
}

void FeedbackFolder::write(const std::vector<Mark>& marks, const std::string& task_title) const {
  for (std::size_t i = 0; i < marks.size(); ++i)
    pages_[i].write(feedback_page(marks[i], task_title));
}

void FeedbackFolder::announce_and_tidy(const std::vector<Mark>& marks) const {
  print_error(fmt::format("wrote {} in {}", plural(marks.size(), "feedback page"), path_.string()));

  std::set<std::string> names;
  std::set<std::string> owners;
  for (const Mark& mark : marks) {
    names.insert(mark.feedback);
    owners.insert(owner_of_page(mark.feedback));
  }
  std::vector<std::string> others;
  for (const fs::directory_entry& entry : fs::directory_iterator(path_)) {
    const std::string name = entry.path().filename();
    if (names.contains(name) || !name.ends_with(".html") || !entry.is_regular_file() ||
        !is_feedback_page(entry))
      continue;
    if (owners.contains(owner_of_page(name))) {
      fs::remove(entry);
    } else {
      others.push_back(name);
    }
  }
  std::ranges::sort(others, in_natural_order);
  if (!others.empty())
    print_warning(fmt::format("{} also holds earlier pages, for people who are not in this run: {}",
                              path_.string(), some_of(others)));
}

}  // namespace gallows::cli

#include "explain/traces/source_lines.hpp"

#include <algorithm>

#include "sandbox/lexer.hpp"
#include "support/pattern.hpp"
#include "support/text.hpp"

namespace gallows {
namespace {

namespace fs = std::filesystem;

}  // namespace

SourceLines::SourceLines(const Code& code) : name_(code.name), built_name_(code.built_name) {
  const std::string text = blanked(code.text, syntax_of_file(built_name_), Blank::comments);
  for (std::string_view rest = text; !rest.empty();) lines_.emplace_back(take_line(rest));
  for (const auto& [path, its_text] : code.neighbours)
    neighbours_.emplace_back(Code{path, path, its_text});
}

std::string SourceLines::own_files() const {
  // A Java trace has no folders, and the compiler may spell them as `src/../include/`.
  std::string pattern = literally(fs::path(built_name_).filename().string());
  for (const SourceLines& neighbour : neighbours_) pattern += '|' + neighbour.own_files();
  return R"((?:[^\s"():]*/)?(?:)" + pattern + ')';
}

const SourceLines& SourceLines::file(const std::string& path) const {
  const std::string normal = fs::path("./" + path).lexically_normal();
  const auto likeness = [&](const SourceLines& file) {
    const std::string own = '/' + file.built_name_;
    return std::pair(('/' + normal).ends_with(own) ? own.size() : 0, own.ends_with('/' + normal));
  };
  const auto found = std::ranges::max_element(neighbours_, {}, likeness);
  return found != neighbours_.end() && likeness(*found) > likeness(*this) ? *found : *this;
}

std::string_view SourceLines::line(std::size_t number) const {
  if (number == 0 || number > lines_.size()) return "";
  return lines_[number - 1];
}

std::size_t SourceLines::find(const std::string& pattern, std::size_t after) const {
  for (std::size_t number = after + 1; number <= lines_.size(); ++number) {
    if (search(line(number), pattern)) return number;
  }
  return 0;
}

std::size_t SourceLines::number_of(const std::string& digits) const {
  const std::size_t number = std::stoul(digits);
  return number <= lines_.size() || lines_.empty() ? number : 0;
}

std::string SourceLines::subject(std::size_t line) const {
  return line == 0 ? "It" : name_ + ':' + std::to_string(line);
}

Cause SourceLines::cause(CauseKind kind, std::size_t line, std::string message) const {
  return {kind, std::move(message), line == 0 ? "" : name_, line};
}

}  // namespace gallows

// support/pattern.hpp, for the page.
#include "support/pattern.hpp"

#include "web/engine/host.hpp"

namespace gallows {
namespace {

template <class Visit>
void for_each_match(std::string_view text, const std::string& pattern, Visit visit) {
  for (std::size_t from = 0;;) {
    const std::vector<std::string_view> match = web::search_by_host(text, from, pattern);
    if (match.empty()) return;
    const auto start = static_cast<std::size_t>(match[0].data() - text.data());
    visit(match, text.substr(from, start - from));
    from = start + match[0].size();
  }
}

}  // namespace

std::optional<Match> search(std::string_view text, const std::string& pattern) {
  const std::vector<std::string_view> match = web::search_by_host(text, 0, pattern);
  return match.empty() ? std::nullopt : std::optional(Match(match.begin(), match.end()));
}

std::vector<Match> search_all(std::string_view text, const std::string& pattern) {
  std::vector<Match> matches;
  for_each_match(text, pattern, [&](const auto& match, std::string_view) {
    matches.emplace_back(match.begin(), match.end());
  });
  return matches;
}

std::string replace_matches(std::string text, const std::string& pattern, const std::string& with) {
  std::string start;
  std::size_t done = 0;
  for_each_match(text, pattern, [&](const auto& match, std::string_view before) {
    start += before;
    for (std::size_t at = 0; at < with.size(); ++at)
      start += with[at] == '\\' ? match.at(static_cast<std::size_t>(with[++at] - '0'))
                                : std::string_view(with).substr(at, 1);
    done += before.size() + match[0].size();
  });
  return text.replace(0, done, start);
}

std::string literally(std::string_view text) {
  std::string pattern;
  for (const char byte : text) {
    if (std::string_view(R"(\^$.|?*+()[]{})").find(byte) != std::string_view::npos) pattern += '\\';
    pattern += byte;
  }
  return pattern;
}

}  // namespace gallows

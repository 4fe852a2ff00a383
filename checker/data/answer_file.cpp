#include "checker/data/answer_file.hpp"

#include "checker/output/check.hpp"

namespace gallows {

std::optional<std::string> why_wrong(const std::function<Stream()>& open_input,
                                     const DataFile& answer, int strokes) {
  const auto checked_for = [&](int limit) {
    return check(open_input(), answer.open(), std::nullopt, {limit, Whitespace::any});
  };
  const Check result = checked_for(strokes);
  if (result.verdict == Verdict::ac) return std::nullopt;
  std::string message = answer.path + " is wrong: " + result.message;
  std::vector<int> fitting;
  for (int other = 1; other <= max_strokes; ++other) {
    if (other != strokes && checked_for(other).verdict == Verdict::ac) fitting.push_back(other);
  }
  if (fitting.size() != 1) return message;
  return message + " (it would be right with --strokes " + std::to_string(fitting[0]) + ")";
}

}  // namespace gallows

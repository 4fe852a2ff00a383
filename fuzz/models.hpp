// Slow, plain statements of what the reader and the checker must do, for the fuzz targets and
// the property tests to hold them to.
#pragma once

#include <algorithm>
#include <string>
#include <string_view>
#include <vector>

#include "checker/output/check.hpp"
#include "reference/answer.hpp"
#include "reference/clean_lines.hpp"
#include "reference/scanner.hpp"
#include "support/stream.hpp"
#include "support/text.hpp"

namespace gallows::fuzz {

/// A stream that gives at most `most` bytes to a read, as a slow pipe does.
inline Stream chopped_stream(std::string_view text, std::size_t most) {
  return {"input", [whole = text_stream(text), most](char* into, std::size_t size) {
            return whole.read(into, std::min(size, most));
          }};
}

/// As Windows saves it.
inline std::string with_crlf(std::string_view text) {
  std::string saved;
  for (const char byte : text) {
    if (byte == '\n') saved += '\r';
    saved += byte;
  }
  return saved;
}

/// An input's answer, from its rounds as they lie in the read buffer.
inline std::string answer_in_place(std::string_view input, int strokes) {
  Scanner scanner(text_stream(input), without_limits(strokes));
  AnswerWriter writer(strokes);
  std::string answer;
  while (const std::optional<Batch> batch = scanner.next()) answer += writer.answer(*batch);
  return answer;
}

/// The pieces between separators, empty ones included.
inline std::vector<std::string> split(std::string_view text, std::string_view separators) {
  std::vector<std::string> pieces(1);
  for (const char byte : text) {
    if (separators.find(byte) == std::string_view::npos) {
      pieces.back() += byte;
    } else {
      pieces.emplace_back();
    }
  }
  return pieces;
}

inline std::vector<std::string> words_in(std::string_view text) {
  std::vector<std::string> words = split(text, " \t\r\n");
  std::erase(words, "");
  return words;
}

inline std::vector<std::string> trimmed_lines(std::string_view text) {
  std::vector<std::string> lines = split(text, "\n");
  for (std::string& line : lines) line.erase(line.find_last_not_of(" \t\r") + 1);
  while (!lines.empty() && lines.back().empty()) lines.pop_back();
  return lines;
}

inline Verdict model_verdict(std::string_view answer, std::string_view output, Whitespace mode) {
  if (output == answer) return Verdict::ac;
  if (output.starts_with(utf8_bom)) output.remove_prefix(utf8_bom.size());
  if (mode == Whitespace::trailing && trimmed_lines(output) == trimmed_lines(answer)) {
    return Verdict::ac;
  }
  if (mode == Whitespace::any && words_in(output) == words_in(answer)) return Verdict::ac;
  const auto squeezed = [](std::string_view text) {
    std::string rest(text);
    std::erase_if(rest, is_blank);
    return rest;
  };
  return squeezed(output) == squeezed(answer) ? Verdict::pe : Verdict::wa;
}

/// What find_clean_lines finds, given the least padding that it may ask for.
inline std::vector<std::uint32_t> clean_lines(std::string_view text, LineEnd line_end) {
  std::vector<char> padded(text.size() + padding_bytes, '\n');
  std::ranges::copy(text, padded.begin());
  std::vector<std::uint32_t> ends(padded.size());
  ends.resize(find_clean_lines({padded.data(), text.size()}, line_end, ends.data()));
  return ends;
}

inline std::vector<std::uint32_t> model_clean_lines(std::string_view text, LineEnd line_end) {
  std::vector<std::uint32_t> ends;
  std::uint32_t end = 0;
  for (std::string& line : split(text, "\n")) {
    end += static_cast<std::uint32_t>(line.size() + 1);
    if (line_end == LineEnd::crlf) {
      if (!line.ends_with('\r')) break;
      line.pop_back();
    }
    const bool uniform = std::ranges::all_of(line, is_digit) || std::ranges::all_of(line, is_lower);
    if (line.empty() || !uniform || end > text.size()) break;
    ends.push_back(end);
  }
  return ends;
}

inline bool model_legal(std::string_view text, const Rules& rules) {
  const std::vector<std::string> lines = split(text, "\n");
  const std::size_t rounds = lines.size() / 3;
  if (lines.size() % 3 != 2 || rounds < 1 || rounds > rules.max_rounds) return false;
  const auto is = [](const std::string& line, bool (*kind)(int), std::size_t longest) {
    return !line.empty() && line.size() <= longest && std::ranges::all_of(line, kind);
  };
  for (std::size_t i = 0; i < 3 * rounds; i += 3) {
    if (!is(lines[i], is_digit, 10) || lines[i][0] == '0' ||
        std::stoll(lines[i]) > max_round_number || !is(lines[i + 1], is_lower, rules.max_word) ||
        !is(lines[i + 2], is_lower, rules.max_guesses)) {
      return false;
    }
  }
  return lines[3 * rounds] == "-1" && lines.back().empty();
}

}  // namespace gallows::fuzz

// The checker that packages carry. It rules as `gallows check` does, and a test holds it to that.
// It is written apart because judges build it as C++14, and some for every submission.
#pragma once

#include <cstdio>
#include <string>

#include "package/programs/checker_settings.hpp"

namespace checker {

/// In the order of testlib's exit codes.
enum Verdict : unsigned char { accepted, wrong_answer, wrong_spacing, jury_error };

enum Whitespace : unsigned char { strict, trailing, any };

struct Result {
  Verdict verdict;
  /// The line of the output, from 1.
  long line;
  /// One line of printable ASCII. It may show a round of the test.
  std::string for_jury;

  /// At most 50 characters, and nothing of the test or of the output.
  std::string for_contestant() const {
    if (verdict == accepted) return "the output is right";
    return (verdict == wrong_answer ? "the output is wrong at line "
                                    : "only the spacing is wrong at line ") +
           std::to_string(line);
  }
};

inline bool is_blank(int byte) {
  return byte == ' ' || byte == '\t' || byte == '\r' || byte == '\n';
}

/// Reads an output against the lines of the answer. A file that is null counts as empty.
class Output {
 public:
  Output(std::FILE* file, Whitespace mode) : file_(file), mode_(mode) {
    take();
    if (next_ == 0xEF) skip_byte_order_mark();
    if (take_gap().size > 0 && mode_ != any)
      note(wrong_spacing, "blanks stand before the first line");
  }

  /// `about` says which round the line answers.
  void expect(const std::string& line, const std::string& about) {
    if (result_.verdict == wrong_answer) return;
    line_start_ = line_;
    const Verdict verdict = match(line);
    if (verdict != accepted) note(verdict, about + ": expected \"" + line + '"');
  }

  Result finish() {
    line_start_ = line_;
    if (next_ != EOF) note(wrong_answer, "expected the end of the output");
    return result_;
  }

 private:
  /// A run of blanks.
  struct Gap {
    long size;
    long newlines;
    int last;
  };

  void take() {
    if (next_ == '\n') ++line_;
    next_ = file_ == nullptr ? EOF : std::getc(file_);
  }

  Gap take_gap() {
    Gap gap{0, 0, 0};
    for (; is_blank(next_); take())
      gap = {gap.size + 1, gap.newlines + (next_ == '\n' ? 1 : 0), next_};
    return gap;
  }

  void skip_byte_order_mark() {
    for (const int byte : {0xEF, 0xBB, 0xBF}) {
      if (next_ != byte) note(wrong_answer, "the output does not start with a round");
      take();
    }
    if (mode_ == strict) note(wrong_spacing, "the output starts with a byte order mark");
  }

  /// Keeps the first of the worst.
  void note(Verdict verdict, const std::string& what) {
    if (result_.verdict == wrong_answer || result_.verdict == verdict) return;
    result_ = {verdict, line_start_, "line " + std::to_string(line_start_) + ", " + what};
  }

  Verdict match(const std::string& line) {
    bool is_well_spaced = true;
    bool space_expected = false;
    for (const char* expected = line.c_str(); *expected != '\0'; ++expected) {
      if (*expected != ' ') {
        const Gap gap = take_gap();
        if (next_ != *expected) return wrong_answer;
        if (!(space_expected ? is_a_space(gap) : gap.size == 0)) is_well_spaced = false;
        take();
      }
      space_expected = *expected == ' ';
    }
    const Gap gap = take_gap();
    // What runs on from a line, such as one digit too many, is that line's fault.
    const char next_line_starts = line[0] == 'R' ? 'Y' : 'R';
    if (next_ != EOF && gap.newlines == 0 && next_ != next_line_starts) return wrong_answer;
    return is_well_spaced && is_a_line_end(gap) ? accepted : wrong_spacing;
  }

  bool is_a_space(const Gap& gap) const {
    return mode_ == any ? gap.size > 0 : gap.size == 1 && gap.last == ' ';
  }

  bool is_a_line_end(const Gap& gap) const {
    const bool ends_one_line = gap.newlines == 1 && gap.last == '\n';
    if (mode_ == strict) return ends_one_line && gap.size == 1;
    return next_ == EOF || (mode_ == trailing ? ends_one_line : gap.size > 0);
  }

  std::FILE* file_;
  Whitespace mode_;
  int next_ = 0;
  long line_ = 1;
  /// The line of the output on which the current line of the answer began.
  long line_start_ = 1;
  Result result_{accepted, 0, "the output is right"};
};

/// The next token of a test. It is empty if there is none, or if it has a byte outside the range.
inline std::string token(std::FILE* input, char lowest, char highest) {
  int byte = std::getc(input);
  while (is_blank(byte)) byte = std::getc(input);
  std::string text;
  for (; byte != EOF && !is_blank(byte); byte = std::getc(input)) {
    if (byte < lowest || byte > highest) return "";
    text += static_cast<char>(byte);
  }
  return text;
}

inline const char* outcome(const char* word, const char* guesses) {
  unsigned long hidden = 0;
  for (; *word != '\0'; ++word) hidden |= 1UL << (*word - 'a');
  unsigned long harmless = hidden;
  int strokes = 0;
  for (; *guesses != '\0'; ++guesses) {
    const unsigned long letter = 1UL << (*guesses - 'a');
    if ((harmless & letter) == 0) ++strokes;
    harmless |= letter;
    hidden &= ~letter;
    if (hidden == 0) return "You win.";
    if (strokes == settings::strokes) return "You lose.";
  }
  return "You chickened out.";
}

/// Works the answer out from the input. The jury's answer is only checked, and may be null.
inline Result check(const char* input_path, std::FILE* output, const char* answer_path) {
  std::FILE* const input = std::fopen(input_path, "rb");
  if (input == nullptr) return {jury_error, 0, "the input cannot be opened"};
  Output contestant(output, static_cast<Whitespace>(settings::whitespace));
  Output jury(answer_path == nullptr ? nullptr : std::fopen(answer_path, "rb"), any);
  for (std::string number = token(input, '-', '9'); number != "-1";
       number = token(input, '-', '9')) {
    const std::string word = token(input, 'a', 'z');
    const std::string guesses = token(input, 'a', 'z');
    if (number.empty() || word.empty() || guesses.empty())
      return {jury_error, 0, "the input is not a legal test"};
    const std::string about = "round " + number + " (word \"" + word.substr(0, 80) +
                              "\", guesses \"" + guesses.substr(0, 80) + "\")";
    for (const std::string& line :
         {"Round " + number, std::string(outcome(word.c_str(), guesses.c_str()))}) {
      contestant.expect(line, about);
      jury.expect(line, about);
    }
  }
  const Result answer = jury.finish();
  if (answer_path != nullptr && answer.verdict != accepted)
    return {jury_error, 0, "the jury's answer is wrong: " + answer.for_jury};
  return contestant.finish();
}

}  // namespace checker

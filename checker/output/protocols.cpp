#include "checker/output/protocols.hpp"

#include <algorithm>
#include <array>
#include <fstream>
#include <optional>
#include <utility>

#include "support/text.hpp"

namespace gallows {
namespace {

/// The arguments of a call, sorted out.
struct Call {
  std::string input;
  /// None means stdin.
  std::optional<std::string> output;
  std::string answer;
  /// A report file or a feedback folder, if the judge has one.
  std::string feedback = {};
  bool xml = false;
};

enum class Ruled : std::uint8_t { accepted, wrong_answer, presentation_error, failure };

/// Both messages are one line of printable ASCII that starts with the checker's own words.
struct Ruling {
  Ruled kind;
  std::string for_jury;
  /// Holds nothing of the test, and nothing of the output, which could echo the test.
  std::string for_contestant = "the checker failed";
  std::uint64_t line = 0;

  /// Whichever of four values goes with the kind.
  template <class Value>
  Value pick(const Value& accepted, const Value& wrong_answer, const Value& presentation_error,
             const Value& failure) const {
    return std::array{accepted, wrong_answer, presentation_error,
                      failure}[static_cast<std::size_t>(kind)];
  }
};

void require_arguments(bool enough, const char* usage) {
  if (!enough) throw Error(std::string("the checker's arguments are ") + usage);
}

Call parse_testlib(const std::vector<std::string>& all) {
  std::vector<std::string> words;
  for (std::size_t i = 0; i < all.size(); ++i) {
    if (all[i] == "--testset" || all[i] == "--group") {
      require_arguments(++i < all.size(), "missing the value of --testset or --group");
    } else {
      words.push_back(all[i]);
    }
  }
  const bool xml = words.size() == 5 && (words[4] == "-appes" || words[4] == "-APPES");
  require_arguments(words.size() == 3 || words.size() == 4 || xml,
                    "INPUT OUTPUT ANSWER [REPORT [-appes]]");
  return {words[0], words[1], words[2], words.size() > 3 ? words[3] : "", xml};
}

Call parse_kattis(const std::vector<std::string>& words) {
  require_arguments(words.size() >= 3,
                    "INPUT ANSWER FEEDBACK_DIR [FLAG]..., with the output on stdin");
  return {words[0], std::nullopt, words[1], words[2]};
}

Call parse_answer_first(const std::vector<std::string>& words) {
  require_arguments(words.size() >= 3, "INPUT ANSWER OUTPUT");
  return {words[0], words[2], words[1]};
}

void write_feedback(const std::string& path, const std::string& text) {
  std::ofstream file(path, std::ios::binary);
  if (!(file << text).flush()) throw Error("cannot write " + path);
}

int testlib_code(const Ruling& ruling) { return ruling.pick(0, 1, 2, 3); }

std::string testlib_prefix(const Ruling& ruling) {
  return ruling.pick<std::string>("ok ", "wrong answer ", "wrong output format ", "FAIL ");
}

std::string testlib_xml(const Ruling& ruling) {
  std::string text = R"(<?xml version="1.0" encoding="windows-1251"?><result outcome = ")";
  text +=
      ruling.pick<std::string>("accepted", "wrong-answer", "presentation-error", "fail") + "\">";
  for (const char byte : ruling.for_jury) {
    const bool markup = byte == '<' || byte == '>' || byte == '&';
    text += markup ? "&#" + std::to_string(int{byte}) + ';' : std::string(1, byte);
  }
  return text + "</result>\n";
}

Reply reply_testlib(const Ruling& ruling, const Call& call) {
  if (!call.feedback.empty())
    write_feedback(call.feedback, call.xml ? testlib_xml(ruling) : ruling.for_jury);
  return {testlib_code(ruling), "", testlib_prefix(ruling) + ruling.for_jury + '\n'};
}

Reply reply_kattis(const Ruling& ruling, const Call& call) {
  if (!call.feedback.empty()) {
    write_feedback(call.feedback + "/judgemessage.txt", ruling.for_jury + '\n');
    if (ruling.pick(false, true, true, false)) {
      write_feedback(call.feedback + "/teammessage.txt", ruling.for_contestant + '\n');
    }
  }
  return {ruling.pick(42, 43, 43, 1), "",
          ruling.kind == Ruled::failure ? ruling.for_jury + '\n' : ""};
}

Reply reply_cms(const Ruling& ruling, const Call&) {
  if (ruling.kind == Ruled::failure) return {1, "", ruling.for_jury + '\n'};
  if (ruling.kind == Ruled::accepted) return {0, "1.0\n", "translate:success\n"};
  // Only the first line reaches the contestant.
  return {0, "0.0\n", ruling.for_contestant + "\nADMIN_MESSAGE: " + ruling.for_jury + '\n'};
}

Reply reply_dmoj(const Ruling& ruling, const Call&) {
  if (ruling.kind == Ruled::failure) return {3, "", "FAIL " + ruling.for_jury + '\n'};
  return {testlib_code(ruling), ruling.for_contestant + '\n'};
}

Reply reply_hydro(const Ruling& ruling, const Call&) {
  // Anything at all on stderr would be taken for a verdict.
  if (ruling.kind == Ruled::failure) return {3, ruling.for_jury + '\n'};
  return {testlib_code(ruling), "", testlib_prefix(ruling) + ruling.for_contestant + '\n'};
}

Reply reply_zerojudge(const Ruling& ruling, const Call&) {
  // An exit code other than 0 would be the contestant's runtime error.
  if (ruling.kind == Ruled::failure) return {0, "", ruling.for_jury + '\n'};
  if (ruling.kind == Ruled::accepted) return {0, "$JUDGE_RESULT=AC\n"};
  return {0, "$JUDGE_RESULT=WA\n$LINECOUNT=" + std::to_string(ruling.line) +
                 "\n$MESSAGE=" + ruling.for_contestant + '\n'};
}

struct Protocol {
  std::string_view name;
  Call (*parse)(const std::vector<std::string>&);
  Reply (*reply)(const Ruling&, const Call&);
};

constexpr std::array protocols{
    Protocol{"testlib", parse_testlib, reply_testlib},
    Protocol{"kattis", parse_kattis, reply_kattis},
    Protocol{"cms", parse_answer_first, reply_cms},
    Protocol{"dmoj", parse_testlib, reply_dmoj},
    Protocol{"hydro", parse_testlib, reply_hydro},
    Protocol{"zerojudge", parse_answer_first, reply_zerojudge},
};

const Protocol& protocol_named(std::string_view name) {
  for (const Protocol& protocol : protocols) {
    if (protocol.name == name) return protocol;
  }
  throw Error("there is no checker protocol " + quote(name));
}

Ruling rule(const Call& call, const Source& standard_input, const CheckOptions& options) {
  std::optional<Source> output;
  try {
    output = call.output ? file_source(*call.output) : standard_input;
  } catch (const Error&) {
    output = std::nullopt;
  }
  // Even with no output, a jury's error comes first.
  const Check result = check(file_source(call.input), output.value_or(text_source("")),
                             file_source(call.answer), options);
  if (!output) return {Ruled::presentation_error, "there is no output file", "there is no output"};
  if (!result.difference) return {Ruled::accepted, result.message, "the output is right"};
  const std::uint64_t line = result.difference->line;
  if (result.outcome == Outcome::wrong_answer) {
    return {Ruled::wrong_answer, result.message,
            "the output is wrong at line " + std::to_string(line), line};
  }
  return {Ruled::presentation_error, result.message,
          "the words are right, but the spacing is wrong at line " + std::to_string(line), line};
}

}  // namespace

std::vector<std::string> checker_protocols() {
  std::vector<std::string> names;
  names.reserve(protocols.size());
  for (const Protocol& protocol : protocols) names.emplace_back(protocol.name);
  return names;
}

Reply run_checker(std::string_view protocol, const std::vector<std::string>& arguments,
                  const Source& standard_input, const CheckOptions& options) {
  const Protocol& judge = protocol_named(protocol);
  try {
    const Call call = judge.parse(arguments);
    try {
      return judge.reply(rule(call, standard_input, options), call);
    } catch (const Error& error) {
      return judge.reply({Ruled::failure, escaped(error.what())}, call);
    }
  } catch (const std::exception& error) {
    // There is no feedback file, or it is what cannot be written.
    return checker_failure(protocol, error.what());
  }
}

Reply checker_failure(std::string_view protocol, const std::string& reason) {
  return protocol_named(protocol).reply({Ruled::failure, escaped(reason)}, {});
}

}  // namespace gallows

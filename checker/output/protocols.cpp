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

/// Both messages are one line of printable ASCII that starts with the checker's own words.
struct Decision {
  Verdict verdict;
  std::string for_jury;
  /// Holds nothing of the test, and nothing of the output, which could echo the test. DMOJ keeps
  /// 50 characters of it.
  std::string for_contestant = "the checker failed";
  std::uint64_t line = 0;

  /// Whichever of four values goes with the verdict.
  template <class Value>
  Value pick(const Value& if_ac, const Value& if_wa, const Value& if_pe,
             const Value& if_unjudged) const {
    switch (verdict) {
      case Verdict::ac: return if_ac;
      case Verdict::wa: return if_wa;
      case Verdict::pe: return if_pe;
      default: return if_unjudged;
    }
  }
};

/// CMS fails an evaluation over some characters outside ASCII, and testlib's XML is not UTF-8.
std::string in_ascii(std::string_view message) {
  std::string text;
  for (const char byte : message)
    text += byte >= ' ' && byte <= '~' ? std::string(1, byte) : escape_for(byte);
  return text;
}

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

int testlib_code(const Decision& decision) { return decision.pick(0, 1, 2, 3); }

std::string testlib_prefix(const Decision& decision) {
  return decision.pick<std::string>("ok ", "wrong answer ", "wrong output format ", "FAIL ");
}

std::string testlib_xml(const Decision& decision) {
  std::string text = R"(<?xml version="1.0" encoding="windows-1251"?><result outcome = ")";
  text +=
      decision.pick<std::string>("accepted", "wrong-answer", "presentation-error", "fail") + "\">";
  for (const char byte : decision.for_jury) {
    const bool markup = byte == '<' || byte == '>' || byte == '&';
    text += markup ? "&#" + std::to_string(int{byte}) + ';' : std::string(1, byte);
  }
  return text + "</result>\n";
}

Reply reply_testlib(const Decision& decision, const Call& call) {
  if (!call.feedback.empty())
    write_feedback(call.feedback, call.xml ? testlib_xml(decision) : decision.for_jury);
  return {testlib_code(decision), "", testlib_prefix(decision) + decision.for_jury + '\n'};
}

Reply reply_kattis(const Decision& decision, const Call& call) {
  if (!call.feedback.empty()) {
    write_feedback(call.feedback + "/judgemessage.txt", decision.for_jury + '\n');
    if (decision.pick(false, true, true, false)) {
      write_feedback(call.feedback + "/teammessage.txt", decision.for_contestant + '\n');
    }
  }
  return {decision.pick(42, 43, 43, 1), "",
          decision.verdict == Verdict::unjudged ? decision.for_jury + '\n' : ""};
}

Reply reply_cms(const Decision& decision, const Call&) {
  if (decision.verdict == Verdict::unjudged) return {1, "", decision.for_jury + '\n'};
  if (decision.verdict == Verdict::ac) return {0, "1.0\n", "translate:success\n"};
  // Only the first line reaches the contestant.
  return {0, "0.0\n", decision.for_contestant + "\nADMIN_MESSAGE: " + decision.for_jury + '\n'};
}

Reply reply_dmoj(const Decision& decision, const Call&) {
  if (decision.verdict == Verdict::unjudged) return {3, "", "FAIL " + decision.for_jury + '\n'};
  return {testlib_code(decision), decision.for_contestant + '\n'};
}

Reply reply_hydro(const Decision& decision, const Call&) {
  // Anything at all on stderr would be taken for a verdict.
  if (decision.verdict == Verdict::unjudged) return {3, decision.for_jury + '\n'};
  return {testlib_code(decision), "", testlib_prefix(decision) + decision.for_contestant + '\n'};
}

Reply reply_zerojudge(const Decision& decision, const Call&) {
  // An exit code other than 0 would be the contestant's runtime error.
  if (decision.verdict == Verdict::unjudged) return {0, "", decision.for_jury + '\n'};
  if (decision.verdict == Verdict::ac) return {0, "$JUDGE_RESULT=AC\n"};
  return {0, "$JUDGE_RESULT=WA\n$LINECOUNT=" + std::to_string(decision.line) +
                 "\n$MESSAGE=" + decision.for_contestant + '\n'};
}

struct Protocol {
  std::string_view name;
  Call (*parse)(const std::vector<std::string>&);
  Reply (*reply)(const Decision&, const Call&);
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

Decision decide(const Call& call, const Stream& standard_input, const CheckOptions& options) {
  std::optional<Stream> output;
  try {
    output = call.output ? file_stream(*call.output) : standard_input;
  } catch (const Error&) {
    output = std::nullopt;
  }
  // Even with no output, a jury's error comes first.
  const Check result = check(file_stream(call.input), output.value_or(text_stream("")),
                             file_stream(call.answer), options);
  if (!output) return {Verdict::pe, "there is no output file", "there is no output"};
  if (!result.difference) return {Verdict::ac, result.message, "the output is right"};
  const std::uint64_t line = result.difference->line;
  if (result.verdict == Verdict::wa) {
    return {Verdict::wa, in_ascii(result.message),
            "the output is wrong at line " + std::to_string(line), line};
  }
  return {Verdict::pe, in_ascii(result.message),
          "only the spacing is wrong at line " + std::to_string(line), line};
}

}  // namespace

std::vector<std::string> checker_protocols() {
  std::vector<std::string> names;
  names.reserve(protocols.size());
  for (const Protocol& protocol : protocols) names.emplace_back(protocol.name);
  return names;
}

Reply run_checker(std::string_view protocol, const std::vector<std::string>& arguments,
                  const Stream& standard_input, const CheckOptions& options) {
  const Protocol& judge = protocol_named(protocol);
  try {
    const Call call = judge.parse(arguments);
    try {
      return judge.reply(decide(call, standard_input, options), call);
    } catch (const Error& error) {
      return judge.reply({Verdict::unjudged, in_ascii(error.what())}, call);
    }
  } catch (const std::exception& error) {
    // There is no feedback file, or it is what cannot be written.
    return checker_failure(protocol, error.what());
  }
}

Reply checker_failure(std::string_view protocol, const std::string& reason) {
  return protocol_named(protocol).reply({Verdict::unjudged, in_ascii(reason)}, {});
}

}  // namespace gallows

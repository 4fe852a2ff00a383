#include "report/words/review.hpp"

#include <fmt/format.h>

#include "support/unicode.hpp"

namespace gallows {

std::string headline(const CheckRun& run) {
  if (!run.review || run.result.verdict == Verdict::ac) return run.result.message;
  if (run.review->is_every_round_right)
    return "every round is right, but a judge would refuse the output as it is";
  if (run.review->verdict == Verdict::unjudged) return "this is not the whole output of a run";
  if (run.review->verdict != Verdict::re) return printable(run.review->message);
  if (run.review->wrong.empty()) return "it answers every round, and then crashes";
  return "it crashes, and first goes wrong at " + printable(run.review->message);
}

Verdict verdict_of(const CheckRun& run) {
  return run.review && run.review->verdict == Verdict::re ? Verdict::re : run.result.verdict;
}

Causes all_causes(const Review& review) {
  Causes causes = review.causes;
  for (const auto& [place, text] : {std::pair{"before the first round", review.before},
                                    {"after the last answer", review.after}}) {
    if (!text.empty())
      causes.push_back(
          {CauseKind::output,
           fmt::format("There is text {}. If your program printed this, remove it:\n{}", place,
                       text)});
  }
  for (const std::string& remark : review.remarks) causes.push_back({CauseKind::output, remark});
  return causes;
}

}  // namespace gallows

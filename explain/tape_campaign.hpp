// `gallows fuzz` on a user's task, from a source to the cause of a failure.
#pragma once

#include "explain/solutions.hpp"
#include "judging/tape_search.hpp"

namespace gallows {

struct TapeCampaign : CampaignSettings {
  /// It must have a generator.
  const UserTask& task;
};

/// Starts from `corpus`, and adds to it. C and C++ run under the sanitizers too.
Fuzzed fuzz(const Submission& submission, const TapeCampaign& campaign, TapeCorpus& corpus);

}  // namespace gallows

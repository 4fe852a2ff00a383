// A campaign on either kind of task, with what it reads from --out and keeps there.
#pragma once

#include "cli/chosen_task.hpp"
#include "explain/solutions.hpp"
#include "hangman/fuzzing/campaign_folder.hpp"

namespace gallows::cli {

/// Nothing without --out. A folder that cannot be written is found out before the work starts.
std::optional<CampaignFolder> open_campaign_folder(const Arguments& arguments,
                                                   const ChosenTask& chosen);

struct CampaignRequest {
  const Arguments& arguments;
  const OpenTask& open;
  const Submission& submission;
  /// Null without --out.
  const CampaignFolder* folder;
  std::string seed;
  SearchBudget budget;
};

Fuzzed run_campaign(const CampaignRequest& request);

}  // namespace gallows::cli

// The inputs of a campaign on a user's task.
#pragma once

#include "judging/search.hpp"
#include "judging/tape_corpus.hpp"
#include "task/user/user_task.hpp"

namespace gallows {

/// A legal input with its answer: a fresh one from the seed, or more often one from a mutated tape
/// of the corpus. Its own tape is offered to the corpus. The task must have a generator.
SearchInput fuzzed_input(const UserTask& task, TapeCorpus& corpus, const std::string& seed);

}  // namespace gallows

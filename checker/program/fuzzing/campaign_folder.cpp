#include "checker/program/fuzzing/campaign_folder.hpp"

#include <fmt/format.h>

#include "checker/program/fuzzing/exchange.hpp"
#include "support/folders.hpp"
#include "support/output_file.hpp"
#include "support/text.hpp"

namespace gallows {
namespace {

namespace fs = std::filesystem;

/// More than a full corpus takes.
constexpr std::uintmax_t largest_file = std::uintmax_t{32} << 20;

}  // namespace

fs::path CampaignFolder::corpus_file() const {
  return path_ / "corpus" /
         fmt::format("inputs-{}-{}-{}.txt", rules_.max_word, rules_.max_guesses, rules_.max_rounds);
}

Corpus CampaignFolder::read_corpus(const Sink& warn) const {
  Corpus corpus(rules_);
  if (!fs::exists(path_ / "corpus")) return corpus;
  for (const fs::path& file : list_files(path_ / "corpus", Links::pass_over).files) {
    if (fs::file_size(file) > largest_file) {
      warn(fmt::format("passed over {}: it is larger than {} MiB", file.string(),
                       largest_file >> 20));
      continue;
    }
    const std::vector<std::string> inputs = inputs_in(read_all(file_source(file)));
    const std::size_t refused = corpus.add(inputs);
    if (inputs.empty())
      warn("passed over " + file.string() + ": it has no input that ends with -1");
    if (refused == 0) continue;
    warn(fmt::format("passed over {} in {}: not legal, or longer than {} bytes",
                     plural(refused, "input"), file.string(), max_fuzzed_bytes));
  }
  return corpus;
}

void CampaignFolder::write_corpus(const Corpus& corpus) const {
  create_folder(corpus_file().parent_path());
  write_file(corpus_file(), fmt::to_string(fmt::join(corpus.inputs(), "")));
}

}  // namespace gallows

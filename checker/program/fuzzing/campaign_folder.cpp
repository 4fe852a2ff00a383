#include "checker/program/fuzzing/campaign_folder.hpp"

#include <fmt/format.h>

#include <algorithm>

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

std::string CampaignFolder::suffix() const {
  if (rules_ == Rules{}) return "";
  return fmt::format("-{}-{}-{}-{}", rules_.strokes, rules_.max_word, rules_.max_guesses,
                     rules_.max_rounds);
}

Corpus CampaignFolder::read_corpus(const Sink& warn) const {
  Corpus corpus(rules_);
  if (!fs::exists(path_ / "corpus")) return corpus;
  const Listing listing = list_files(path_ / "corpus", Links::follow);
  for (const auto* left_out : {&listing.passed_over, &listing.unreadable}) {
    for (const auto& [path, reason] : *left_out)
      warn(fmt::format("passed over {}: {}", path, reason));
  }
  for (const fs::path& file : listing.files) {
    if (fs::file_size(file) > largest_file) {
      warn(fmt::format("passed over {}: it is larger than {} MiB", file.string(),
                       largest_file >> 20));
      continue;
    }
    std::vector<std::string> inputs = inputs_in(read_all(file_source(file)));
    // The shortest were written first, and are to be dropped last.
    std::ranges::reverse(inputs);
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

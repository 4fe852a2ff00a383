#include "hangman/fuzzing/campaign_folder.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "hangman/fuzzing/exchange.hpp"
#include "support/folders.hpp"
#include "support/output_file.hpp"
#include "support/text.hpp"

namespace gallows {
namespace {

namespace fs = std::filesystem;

/// More than a full corpus takes.
constexpr std::uintmax_t largest_file = std::uintmax_t{32} << 20;

/// Nothing for a file that is absent, or too large to be a corpus.
std::string text_of(const fs::path& file) {
  return fs::exists(file) ? read_at_most(file_stream(file), largest_file).value_or("") : "";
}

/// The shortest were written first, and are to be dropped last.
std::vector<std::string> longest_first(const std::string& text) {
  std::vector<std::string> inputs = inputs_in(text);
  std::ranges::reverse(inputs);
  return inputs;
}

std::string corpus_text(const Corpus& corpus) {
  return fmt::to_string(fmt::join(corpus.inputs(), ""));
}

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
    const std::vector<std::string> inputs = longest_first(text_of(file));
    const std::size_t refused = corpus.add(inputs);
    if (inputs.empty())
      warn("passed over " + file.string() + ": it has no input that ends with -1");
    if (refused == 0) continue;
    warn(fmt::format("passed over {} in {}: not legal, or longer than {} bytes",
                     plural(refused, "input"), file.string(), max_fuzzed_bytes));
  }
  return corpus;
}

bool CampaignFolder::has_foreign_corpus() const {
  if (!fs::exists(corpus_file()) || fs::is_empty(corpus_file())) return false;
  std::string text = text_of(corpus_file());
  // Git may have changed the line ends.
  std::erase(text, '\r');
  Corpus corpus(rules_);
  corpus.add(inputs_in(text));
  return corpus.size() < 2 || corpus_text(corpus) != text;
}

void CampaignFolder::write_corpus(const Corpus& corpus) const {
  create_folder(corpus_file().parent_path());
  const Descriptor lock = lock_folder(corpus_file().parent_path());
  Corpus both(rules_);
  both.add(longest_first(text_of(corpus_file())));
  both.add(corpus.inputs());
  write_file(corpus_file(), corpus_text(both));
}

}  // namespace gallows

// What a campaign keeps for the next: corpus/, findings/ and summary.md.
#pragma once

#include <filesystem>
#include <vector>

#include "hangman/fuzzing/corpus.hpp"
#include "support/stream.hpp"

namespace gallows {

class CampaignFolder {
 public:
  CampaignFolder(std::filesystem::path path, const Rules& rules)
      : path_(std::move(path)), rules_(rules) {}

  std::filesystem::path summary() const { return path_ / "summary.md"; }

  /// Other rules than the usual have a folder of findings, and a file of the corpus, of their own.
  std::filesystem::path findings() const { return path_ / ("findings" + suffix()); }
  std::filesystem::path corpus_file() const {
    return path_ / "corpus" / ("inputs" + suffix() + ".txt");
  }

  /// From every file in corpus/. `warn` is told of what is passed over.
  Corpus read_corpus(const Sink& warn) const;

  /// Whether the corpus' file is there, but is not as a campaign writes it.
  bool has_foreign_corpus() const;

  /// Adds to the corpus' file, which another campaign may have added to meanwhile.
  void write_corpus(const Corpus& corpus) const;

 private:
  std::string suffix() const;

  std::filesystem::path path_;
  Rules rules_;
};

}  // namespace gallows

#include "cli/campaigns.hpp"

#include <fmt/format.h>

#include "checker/data/load.hpp"
#include "cli/console.hpp"
#include "cli/options.hpp"
#include "explain/tape_campaign.hpp"
#include "hangman/fuzzing/campaign.hpp"
#include "report/words/campaign.hpp"
#include "support/input_file.hpp"
#include "support/output_file.hpp"
#include "support/sha256.hpp"
#include "task/data/disk.hpp"
#include "task/files/readers.hpp"

namespace gallows::cli {
namespace {

namespace fs = std::filesystem;

std::vector<fs::path> inputs_of_findings(const CampaignFolder* folder) {
  if (folder == nullptr) return {};
  std::vector<fs::path> files = list_files(folder->findings(), Links::follow).files;
  std::erase_if(files, [](const fs::path& file) { return extension_of(file) != ".in"; });
  return files;
}

Fuzzed fuzz_hangman(const CampaignRequest& request,
                    const std::function<void(const FuzzFigures&)>& show) {
  const auto& [arguments, open, submission, folder, seed, budget] = request;
  const Rules& rules = open.hangman->rules();
  warn_of_capped_suite(rules);
  Corpus corpus = folder != nullptr ? folder->read_corpus(print_warning) : Corpus(rules);
  std::vector<TestCase> findings;
  if (!inputs_of_findings(folder).empty())
    findings =
        load_tests(find_tests({folder->findings()}, {}, read_stated_tests), rules, print_warning);
  const auto keep = [&](const Corpus& grown) {
    if (request.folder != nullptr) request.folder->write_corpus(grown);
  };
  return fuzz(submission,
              Campaign{{*open.sandbox, open.limits, seed, budget, jobs(arguments), findings, show},
                       *open.hangman,
                       keep},
              corpus);
}

/// They are answered afresh, since the task may have changed.
std::vector<TestCase> earlier_findings(const CampaignFolder* folder, const Task& task) {
  std::vector<TestCase> findings;
  for (const fs::path& file : inputs_of_findings(folder)) {
    try {
      const Blob input = clean_test_file(file_on_disk(file));
      if (!task.is_legal(input)) throw JuryError("it is not legal");
      findings.push_back(task.test_for(input));
      findings.back().name = file.stem();
    } catch (const JuryError& error) {
      print_warning(fmt::format("passed over {}: {}", file.string(), error.what()));
    }
  }
  return findings;
}

/// A tape means nothing to another generator, so each has a file of its own.
fs::path tapes_file(const CampaignRequest& request) {
  const JurySource& generator = request.open.user_task->files().generator.value();
  const std::string hash = sha256(generator.code.text + request.arguments.text("generator-args"));
  return request.folder->corpus_file().replace_filename("tapes-" + hash.substr(0, 12) + ".txt");
}

std::size_t add_tapes(const fs::path& file, TapeCorpus& corpus) {
  return fs::exists(file) ? corpus.add(read_all(file_stream(file))) : 0;
}

/// Another campaign may have added to the file meanwhile.
void write_tapes(const fs::path& file, TapeCorpus& corpus) {
  create_folder(file.parent_path());
  const Descriptor lock = lock_folder(file.parent_path());
  add_tapes(file, corpus);
  write_file(file, corpus.text());
}

Fuzzed fuzz_user_task(const CampaignRequest& request,
                      const std::function<void(const FuzzFigures&)>& show) {
  constexpr double seconds_between_saves = 5;
  const auto& [arguments, open, submission, folder, seed, budget] = request;
  const fs::path file = folder != nullptr ? tapes_file(request) : "";
  TapeCorpus corpus;
  if (add_tapes(file, corpus) > 0 && !arguments.has("force"))
    throw Error(file.string() +
                " is not as a campaign wrote it, and writing to it would lose that; move it, or "
                "give --force");
  double next_save = 0;
  const auto on_progress = [&](const FuzzFigures& figures) {
    show(figures);
    if (file.empty() || figures.search.seconds < next_save) return;
    write_tapes(file, corpus);
    next_save = figures.search.seconds + seconds_between_saves;
  };
  const UserTask& task = *open.user_task;
  Fuzzed fuzzed = fuzz(submission,
                       TapeCampaign{{*open.sandbox, open.limits, seed, budget, jobs(arguments),
                                     earlier_findings(folder, task), on_progress},
                                    task},
                       corpus);
  if (!file.empty()) write_tapes(file, corpus);
  return fuzzed;
}

}  // namespace

std::optional<CampaignFolder> open_campaign_folder(const Arguments& arguments,
                                                   const ChosenTask& chosen) {
  if (!arguments.has("out")) return std::nullopt;
  CampaignFolder folder(arguments.text("out"), chosen.rules());
  create_folder(arguments.text("out"));
  if (!chosen.user_title() && !arguments.has("force") && folder.has_foreign_corpus()) {
    throw Error(folder.corpus_file().string() +
                " is not as a campaign wrote it, and writing to it would lose it; give it another "
                "name, under which it is still read, or give --force");
  }
  return folder;
}

Fuzzed run_campaign(const CampaignRequest& request) {
  const StatusLine status;
  status.show("Building it, and running the tests");
  const auto show = [&](const FuzzFigures& figures) { status.show(progress_text(figures)); };
  return request.open.hangman ? fuzz_hangman(request, show) : fuzz_user_task(request, show);
}

}  // namespace gallows::cli

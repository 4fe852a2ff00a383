#include "hangman/fuzzing/libfuzzer.hpp"

#include <fmt/format.h>

#include <cmath>
#include <cstring>

#include "hangman/fuzzing/line_coverage.hpp"
#include "support/embedded.hpp"
#include "support/pattern.hpp"

namespace gallows {

/// Defined by gallows_embed in CMakeLists.txt.
const EmbeddedFiles& harness_files();

namespace {

namespace fs = std::filesystem;

constexpr int newest_clang = 30;
constexpr int oldest_clang = 14;
constexpr std::ptrdiff_t most_kept_in_a_turn = 4000;
constexpr const char* harness_archive = "libharness.a";

/// The harness has a stand-in for each.
constexpr std::array wrapped_calls{"exit",
                                   "_exit",
                                   "_Exit",
                                   "quick_exit",
                                   "__cxa_atexit",
                                   "_ZNSt8ios_base15sync_with_stdioEb",
                                   "__asan_register_globals",
                                   "__asan_register_elf_globals",
                                   "__sanitizer_cov_8bit_counters_init",
                                   "__sanitizer_cov_bool_flag_init",
                                   "__sanitizer_cov_pcs_init",
                                   "__sanitizer_cov_trace_cmp4",
                                   "__sanitizer_cov_trace_cmp8",
                                   "__sanitizer_cov_trace_const_cmp1",
                                   "__sanitizer_cov_trace_const_cmp4",
                                   "__sanitizer_cov_trace_const_cmp8"};

/// Links the harness in `box`, and returns the name of the clang that could.
std::string link_harness(const Sandbox& sandbox, const Workspace& box) {
  box.write(harness_archive, harness_files().text(harness_archive));
  Words names;
  for (int release = newest_clang; release >= oldest_clang; --release)
    names.push_back(fmt::format("clang-{}", release));
  names.emplace_back("clang");
  std::string obstacle = "there is no clang on the PATH";
  for (const std::string& name : names) {
    const std::optional<fs::path> clang = sandbox.find_tool(name);
    if (!clang) continue;
    const Words command{*clang,
                        "--driver-mode=g++",
                        "-fsanitize=fuzzer,address,undefined",
                        "-rdynamic",
                        "-Wl,--whole-archive",
                        harness_archive,
                        "-Wl,--no-whole-archive",
                        "-o",
                        "harness"};
    if (sandbox.run({command, box.path(), true, "", build_limits}).succeeded()) {
      fs::permissions(box.path() / "harness", fs::perms::owner_all);
      return name;
    }
    obstacle = name + " cannot link libFuzzer, which is in a package such as libclang-rt-dev";
  }
  throw Error(obstacle);
}

HarnessStatus board_in(const Blob& output) {
  HarnessStatus status;
  const std::string bytes = output.text(sizeof status);
  if (bytes.size() == sizeof status) std::memcpy(&status, bytes.data(), sizeof status);
  return status;
}

std::string after_the_board(const Blob& output) {
  const std::string text = output.text(8 * mib);
  return text.substr(std::min(text.size(), sizeof(HarnessStatus)));
}

}  // namespace

LibFuzzer::LibFuzzer(const Sandbox& sandbox, const Language& language, Code code,
                     const RunLimits& limits)
    : sandbox_(&sandbox),
      language_(&language),
      code_(std::move(code)),
      limits_(limits),
      box_(sandbox.folder()),
      clang_(link_harness(sandbox, box_)) {
  // Without builtins, a call such as strcmp stays one that libFuzzer sees. GCC, which confirms a
  // finding, lacks the checks that are left out.
  build_library("fuzzed", {"-O1", "-fno-builtin", "-fsanitize=fuzzer-no-link,address,undefined",
                           "-fno-sanitize=function,vptr", "-fno-sanitize-recover=all",
                           "-D_GLIBCXX_ASSERTIONS"});
}

void LibFuzzer::build_library(const std::string& name, const Words& flags) const {
  Language under_clang = *language_;
  under_clang.build = {clang_,
                       "-shared",
                       "-fPIC",
                       "-DONLINE_JUDGE",
                       "-Wno-everything",
                       "-include",
                       "{prelude}",
                       "-o",
                       "{output}",
                       "{source}",
                       "-lm",
                       "-pthread",
                       "-Wl,-Bsymbolic,-z,now,-z,norelro"};
  if (language_ == language_for(".cpp")) under_clang.build.emplace_back("--driver-mode=g++");
  for (const char* call : wrapped_calls)
    under_clang.build.push_back(fmt::format("-Wl,--wrap={}", call));
  append(under_clang.build, flags);
  const Workspace box(sandbox_->folder());
  try {
    build(*sandbox_, under_clang, code_, box, {});
  } catch (const CompileError& error) {
    const auto first = search(error.details, "error: ([^\n]*)");
    throw Error(clang_ + " cannot compile it" + (first ? ": " + (*first)[1] : ""));
  }
  fs::rename(box.path() / program_name, box_.path() / name);
}

Job LibFuzzer::job_for(const std::string& library, const HarnessRequest& request,
                       const std::string& seed, double seconds) const {
  const fs::path box = sandbox_->inside(box_.path());
  const Words command{"/usr/bin/env", "HARNESS_LIBRARY=" + (box / library).string(),
                      "HARNESS_SEED=" + seed, box / "harness", "-use_value_profile=1",
                      "-entropic_scale_per_exec_time=1",
                      // Each input that the mutator is given is then one of the corpus.
                      "-mutate_depth=1", fmt::format("-max_len={}", max_fuzzed_bytes),
                      fmt::format("-seed={}", 1 + Random(seed).below(INT32_MAX)),
                      fmt::format("-timeout={:.0f}", std::ceil(limits_.cpu_seconds)),
                      // The supervisor watches its memory.
                      "-rss_limit_mb=0", "-verbosity=0", "-print_funcs=0", "-close_fd_mask=2"};
  // Beside the program's own needs there are the sanitizers', and what earlier runs have leaked.
  const RunLimits limits{seconds + limits_.cpu_seconds + 10, 2 * limits_.memory_bytes + 512 * mib,
                         60 * mib};
  return {.command = command, .box = box_.path(), .input = request_text(request), .limits = limits};
}

LibFuzzer::Turn LibFuzzer::run(const HarnessRequest& request, const std::string& seed,
                               double seconds,
                               const std::function<bool(const HarnessStatus&)>& go_on) const {
  Job job = job_for("fuzzed", request, seed, seconds);
  bool was_stopped = false;
  job.watcher = [&](const Blob& output) {
    was_stopped = was_stopped || !go_on(board_in(output));
    return !was_stopped;
  };
  const Execution execution = sandbox_->run(job);
  const HarnessStatus status = board_in(execution.output);
  std::vector<std::string> kept = inputs_in(after_the_board(execution.output));
  // The later ones have come further.
  if (std::ssize(kept) > most_kept_in_a_turn)
    kept.erase(kept.begin(), kept.end() - most_kept_in_a_turn);
  const std::string_view input(status.input.data(), status.input.size());
  return {status, kept, std::string(input.substr(0, status.input_size)), !was_stopped,
          execution.errors};
}

std::optional<std::vector<std::size_t>> LibFuzzer::unreached_lines(
    std::vector<std::string> inputs) const {
  const std::optional<fs::path> readelf = sandbox_->find_tool("readelf");
  if (!readelf) return std::nullopt;
  // Optimised code has lines that are merged, moved or gone.
  build_library("measured", {"-O0", "-gdwarf-4", "-gline-tables-only",
                             "-fsanitize-coverage=edge,inline-bool-flag,pc-table,no-prune"});
  const HarnessRequest request{.only_measures = true, .inputs = std::move(inputs)};
  const Execution blocks = sandbox_->run(job_for("measured", request, "1", 30));
  const Words list_lines{*readelf, "--wide", "--debug-dump=decodedline",
                         sandbox_->inside(box_.path()) / "measured"};
  const Execution lines = sandbox_->run({list_lines, box_.path(), false, "", build_limits});
  if (!blocks.succeeded() || !lines.succeeded()) return std::nullopt;
  return lines_not_reached(after_the_board(blocks.output), lines.output.text(), code_);
}

}  // namespace gallows

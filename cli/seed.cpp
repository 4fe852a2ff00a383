#include "cli/seed.hpp"

#include <fmt/format.h>

#include <optional>
#include <random>

#include "cli/console.hpp"
#include "cli/private_folder.hpp"
#include "support/output_file.hpp"
#include "support/sha256.hpp"
#include "support/text.hpp"

namespace gallows::cli {
namespace {

constexpr const char* public_seed = "1";
constexpr std::string_view hash_prefix = "sha256:";

std::string seed_file() { return fmt::format("{}/seed", private_folder); }

std::string hashed(const std::string& seed) { return std::string(hash_prefix) + sha256(seed); }

bool uses_the_folders_seed(const Arguments& arguments) {
  return !arguments.has("seed") && arguments.text("seed").empty() && !has_own_tests(arguments);
}

/// Nothing if the folder's seed is needed, and is yet to be drawn.
std::optional<std::string> known_seed(const Arguments& arguments) {
  if (!uses_the_folders_seed(arguments))
    return arguments.has("seed") ? arguments.text("seed") : public_seed;
  if (!std::filesystem::exists(seed_file())) return std::nullopt;
  const std::string text = read_all(file_stream(seed_file()));
  const std::string_view kept = trim_end(after_utf8_bom(text));
  if (kept.empty()) throw Error(seed_file() + " is empty; restore it, or delete it for new tests");
  return std::string(kept);
}

void draw_seed() {
  create_private_folder();
  const Descriptor lock = lock_folder(private_folder);
  // Another run may have drawn it meanwhile.
  if (std::filesystem::exists(seed_file())) return;
  std::random_device random;
  write_file(seed_file(),
             fmt::format("{:08x}{:08x}{:08x}{:08x}\n", random(), random(), random(), random()));
  print_error("drew a secret seed for this folder; keep " + seed_file() +
              " to make the same tests again");
}

}  // namespace

bool has_own_tests(const Arguments& arguments) {
  return arguments.has("tests") || arguments.has("task");
}

Option public_seed_option() {
  return {"seed", "S",
          "any text; the same seed gives the same data. GALLOWS_SEED gives a secret one",
          public_seed};
}

Option secret_seed_option() {
  return {"seed", "S",
          "any text; whoever knows it can make the same tests (default: GALLOWS_SEED, or else a "
          "secret one that is kept in .gallows/)"};
}

std::string seed(const Arguments& arguments) {
  if (const std::optional<std::string> known = known_seed(arguments)) return *known;
  if (arguments.has("shard"))
    throw UsageError("every shard needs the same seed; set GALLOWS_SEED, or give --seed");
  try {
    draw_seed();
  } catch (const Error& error) {
    throw Error(fmt::format("{}; set GALLOWS_SEED, or give --seed", error.what()));
  }
  return seed(arguments);
}

std::string shown_seed(const Arguments& arguments) {
  const bool is_secret = arguments.is_secret("seed") || uses_the_folders_seed(arguments);
  return is_secret ? hashed(seed(arguments)) : seed(arguments);
}

void require_same_seed(const Arguments& arguments, const std::string& shown,
                       const std::string& report) {
  if (arguments.is_typed("seed") || has_own_tests(arguments)) return;
  const std::optional<std::string> known = known_seed(arguments);
  if (known && (shown == *known || shown == hashed(*known))) return;
  std::string advice = fmt::format("had another seed; give --seed {}", quote(shown));
  if (shown.empty()) advice = "was marked on your own tests; give --tests or --task";
  if (shown.starts_with(hash_prefix))
    advice =
        "had another, secret seed; give the GALLOWS_SEED or the " + seed_file() + " of that run";
  throw UsageError(fmt::format("{} {}. To mark everyone on new tests, type their seed with --seed",
                               report, advice));
}

}  // namespace gallows::cli

// What a file's name says of its part in a test, under the conventions of the common judges.
#pragma once

#include <cstdint>
#include <filesystem>
#include <string>
#include <string_view>

namespace gallows {

inline constexpr std::string_view manifest_name = "manifest.json";

enum class Role : std::uint8_t {
  input,
  answer,
  description,
  manifest,
  /// A name such as `1.txt`, which is an input if an answer goes with it.
  plain,
  other,
};

struct Naming {
  Role role = Role::other;
  /// Whether an extension such as `.in` says so, and not a word, a number or a folder.
  bool by_extension = false;
  /// Whether the name may only happen to mention a role, as `notes-in-full.txt` does.
  bool in_passing = false;
  /// The path without its extension: `1.in` and `1.ans` share it.
  std::string stem;
  /// The stem in small letters, without leading zeros or the words for a role: `in/Input01.txt` and
  /// `out/1.txt` share it. It is `folder_key`, and then that of the name.
  std::string key;
  std::string folder_key;
};

/// For the file `outside / inside`. The names of the folders in `outside` give it no role.
Naming naming_of(const std::filesystem::path& outside, const std::filesystem::path& inside);

/// Input for a name such as `inputs`, answer for one such as `expected_output`, or else other.
Role role_of_folder(const std::string& name);

}  // namespace gallows

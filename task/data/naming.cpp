#include "task/data/naming.hpp"

#include <algorithm>
#include <map>
#include <string_view>

#include "support/folders.hpp"
#include "support/text.hpp"

namespace gallows {
namespace {

namespace fs = std::filesystem;

Role role_of_extension(std::string_view extension) {
  static const std::map<std::string_view, Role> roles{
      {".in", Role::input},         {".inp", Role::input},     {".input", Role::input},
      {".ans", Role::answer},       {".answer", Role::answer}, {".a", Role::answer},
      {".out", Role::answer},       {".output", Role::answer}, {".expected", Role::answer},
      {".sol", Role::answer},       {".ok", Role::answer},     {".res", Role::answer},
      {".desc", Role::description}, {".txt", Role::plain},     {".dat", Role::plain}};
  const auto found = roles.find(extension);
  return found == roles.end() ? Role::other : found->second;
}

Role role_of_word(std::string_view word) {
  static const std::map<std::string_view, Role> roles{
      {"in", Role::input},       {"inp", Role::input},      {"input", Role::input},
      {"inputs", Role::input},   {"out", Role::answer},     {"output", Role::answer},
      {"outputs", Role::answer}, {"ans", Role::answer},     {"answer", Role::answer},
      {"answers", Role::answer}, {"expected", Role::answer}};
  const auto found = roles.find(word);
  return found == roles.end() ? Role::other : found->second;
}

/// A run of letters, or of digits. A capital after a small letter starts a new one.
std::string take_word(std::string_view& name) {
  const auto is_in_a_word = [](char byte) { return is_letter(byte) || (byte & 0x80) != 0; };
  while (!name.empty() && !is_in_a_word(name[0]) && !is_digit(name[0])) name.remove_prefix(1);
  const auto parts_words = [&](char before, char after) {
    if (is_digit(before)) return !is_digit(after);
    return !is_in_a_word(after) || (is_lower(before) && is_upper(after));
  };
  const auto last = std::ranges::adjacent_find(name, parts_words);
  const std::string word(name.begin(), last == name.end() ? last : last + 1);
  name.remove_prefix(word.size());
  return lower_case(word);
}

/// A name, taken apart into the last role that it mentions and the rest of its words.
struct Words {
  Role role = Role::other;
  std::string rest;
  /// How many of the rest are not numbers.
  int other_words = 0;
};

Words words_of(std::string_view name) {
  Words words;
  for (std::string word = take_word(name); !word.empty(); word = take_word(name)) {
    if (const Role role = role_of_word(word); role != Role::other) {
      words.role = role;
    } else if (is_digit(word[0])) {
      words.rest += word.substr(std::min(word.find_first_not_of('0'), word.size() - 1)) + ' ';
    } else {
      ++words.other_words;
      words.rest += word + ' ';
    }
  }
  return words;
}

/// For a file whose extension, if it has one, says nothing.
Role role_of_plain_name(const fs::path& inside, const std::string& name) {
  if (const Role role = words_of(name).role; role != Role::other) return role;
  Role role = Role::other;
  for (const fs::path& folder : inside.parent_path()) {
    if (role_of_folder(folder) != Role::other) role = role_of_folder(folder);
  }
  if (role != Role::other) return role;
  return std::ranges::all_of(inside.filename().string(), is_digit) ? Role::input : Role::plain;
}

}  // namespace

Role role_of_folder(const std::string& name) {
  // `test_input` holds inputs, but `tests with answers` only mentions them.
  const Words words = words_of(name);
  return std::ranges::count(words.rest, ' ') <= 1 ? words.role : Role::other;
}

Naming naming_of(const fs::path& outside, const fs::path& inside) {
  const fs::path path = (outside / inside).lexically_normal();
  const std::string extension = extension_of(path);
  // In `hangman.in.1` and `hangman.in1`, the name ends with the test's number.
  const bool has_extension = !extension.empty() && !is_digit(extension.back());
  const std::string name = has_extension ? path.stem() : path.filename();

  Naming naming;
  naming.role = has_extension ? role_of_extension(extension) : Role::plain;
  naming.by_extension = naming.role != Role::plain;
  if (naming.role == Role::plain) naming.role = role_of_plain_name(inside, name);
  if (lower_case(path.filename()) == manifest_name) naming.role = Role::manifest;
  naming.stem = path.parent_path() / name;
  for (const fs::path& folder : path.parent_path()) {
    const std::string part =
        role_of_folder(folder) == Role::other ? folder.string() : words_of(folder.native()).rest;
    if (!part.empty()) naming.folder_key += part + '/';
  }
  const Words words = words_of(name);
  naming.key = naming.folder_key + words.rest;
  naming.in_passing = !naming.by_extension && words.other_words > 1;
  return naming;
}

}  // namespace gallows

// What the name of a file in an export says of it. docs/class.md gives each system's names.
#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace gallows {

/// What wrote the export. `plain` is a folder or a file for each person.
enum class System : std::uint8_t { moodle, canvas, hydro, plain };

inline constexpr std::array<std::string_view, 4> system_names{"moodle", "canvas", "hydro", "plain"};

struct Label {
  System system;
  /// Whose it is. The id is the system's own, and may be empty.
  std::string name;
  std::string id;
  /// Its path within the upload.
  std::string file;
  /// The name under which the system takes back a page for its owner.
  std::string feedback;
  /// Canvas' number for the file, or Hydro's for the submission. A later one is higher.
  std::string serial = {};
  bool late = false;
  /// Hydro exports all the problems of a contest together.
  std::string problem = {};
  /// The id may not be the one that a gradebook has. In `team_2_4005_901_a.c`, the 2 may be the end
  /// of the name.
  bool id_is_doubtful = false;
};

/// The system that most of these paths are named by. The path of a folder ends with `/`.
System system_of(const std::vector<std::string>& paths);

/// A path that the system would not write is read as a plain one. Nothing if it is nobody's work,
/// such as a spreadsheet beside the students' folders.
std::optional<Label> label_of(const std::string& path, System system);

/// What stays of a feedback page's name when its owner hands in again, or is renamed.
std::string owner_of_page(const std::string& page);

}  // namespace gallows

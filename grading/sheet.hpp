// Moodle's grading worksheet or Canvas' gradebook, as the system wrote it or as Excel saved it
// again.
#pragma once

#include <cstddef>
#include <optional>
#include <string>
#include <vector>

#include "grading/labels.hpp"
#include "support/csv.hpp"
#include "support/stream.hpp"

namespace gallows {

struct SheetPerson {
  std::size_t row;
  std::string id;
  std::string name;
  /// Their addresses, logins and student numbers.
  Row logins = {};
  /// In Moodle: the cells that may name their group, and those that may be their status.
  Row groups = {};
  Row status = {};
  bool is_locked = false;
};

struct Sheet {
  /// The cells keep the file's encoding, which need not be known: people go by their numbers.
  Rows rows;
  char separator;
  bool has_bom;
  /// The hash of the sheet's file.
  std::string sha256;
  System system = System::plain;
  std::vector<SheetPerson> people = {};
  std::size_t grade_column = 0;
  std::string grade_heading = {};
  /// Moodle names them only when an assignment is handed in by groups.
  bool has_groups = false;
  double maximum = 0;
  /// A draft, a locked grade and lateness are sure to be seen only in an English sheet.
  bool is_english = true;
};

/// The last point or comma is the decimal one, as it is to both systems.
std::optional<double> number_in(const std::string& cell);

/// The column to fill in.
struct WantedColumn {
  /// Its heading, title or id. It may be empty where the column is certain anyway.
  std::string name;
  /// If there is no name, the one assignment in whose title this is found.
  std::string title_pattern;
};

/// Throws Error, saying what is missing.
Sheet read_sheet(const Stream& file, const WantedColumn& column);

}  // namespace gallows

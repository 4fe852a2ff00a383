#include "grading/sheet.hpp"

#include <fmt/format.h>
#include <boost/algorithm/string/trim.hpp>

#include <algorithm>
#include <optional>

#include "support/case_fold.hpp"
#include "support/error.hpp"
#include "support/pattern.hpp"
#include "support/sha256.hpp"
#include "support/text.hpp"
#include "support/unicode.hpp"

namespace gallows {
namespace {

/// Excel drops a row's last cells if they are empty.
std::string cell_of(const Row& row, std::size_t column) {
  return column < row.size() ? boost::trim_copy(row[column]) : "";
}

std::optional<std::size_t> column_called(const Row& heading, const std::string& name) {
  for (std::size_t column = 0; column < heading.size(); ++column) {
    if (lower_case(cell_of(heading, column)) == lower_case(name)) return column;
  }
  return std::nullopt;
}

Row cells_between(const Row& row, std::size_t first, std::size_t end) {
  Row cells;
  for (std::size_t column = first; column < end; ++column) cells.push_back(cell_of(row, column));
  return cells;
}

/// An importer takes the first row for the heading, and wants all rows as long as that.
void start_at(Rows::iterator heading, Sheet& sheet) {
  sheet.rows.erase(sheet.rows.begin(), heading);
  for (Row& row : sheet.rows) row.resize(std::max(row.size(), sheet.rows.front().size()));
}

void set_maximum(Sheet& sheet, const std::string& cell) {
  if (search(cell, sheet.separator == ',' ? R"(^\d{1,3}(,\d{3})+$)" : R"(^\d{1,3}([.,]\d{3})+$)"))
    throw Error("its maximum, " + quote(cell) +
                ", can be read in two ways; write it as 1000.00 or 1.00 is written");
  sheet.maximum = number_in(cell).value_or(0);
  if (sheet.maximum <= 0)
    throw Error("it has no maximum above 0 to scale the scores to, but " + quote(cell));
}

/// Of the columns whose heading is `Title (id)`.
std::size_t chosen_assignment(const Row& heading, const WantedColumn& wanted) {
  std::vector<std::string> all;
  std::vector<std::size_t> fitting;
  for (std::size_t column = 0; column < heading.size(); ++column) {
    const auto parts = search(cell_of(heading, column), R"((?s)^(.*?) *\((\d+)\)$)");
    if (!parts) continue;
    all.push_back(parts->front());
    const auto is_wanted = [&](const std::string& part) {
      return part == wanted.name ||
             (!case_folded(part).empty() && case_folded(part) == case_folded(wanted.name));
    };
    if (wanted.name.empty() ? search((*parts)[1], wanted.title_pattern).has_value()
                            : std::ranges::any_of(*parts, is_wanted))
      fitting.push_back(column);
  }
  if (fitting.size() == 1) return fitting.front();
  if (all.empty()) throw Error("it has no assignment's column, such as `Week 2 (123)`");
  constexpr std::size_t most_listed = 20;
  throw Error("name one of its assignments with --column, by its whole title or its number: " +
              some_of(all, "; ", most_listed));
}

/// `Student,ID,…,Title (id),…`, then perhaps a row on posting, then the points possible.
std::optional<Sheet> as_canvas(Sheet sheet, const WantedColumn& wanted) {
  const auto first = std::ranges::find_if(sheet.rows, [](const Row& row) {
    return column_called(row, "id") &&
           (column_called(row, "student") || column_called(row, "lastname"));
  });
  if (first == sheet.rows.end()) return std::nullopt;
  start_at(first, sheet);
  const Row& heading = sheet.rows.front();
  sheet.system = System::canvas;
  sheet.grade_column = chosen_assignment(heading, wanted);
  sheet.grade_heading = cell_of(heading, sheet.grade_column);

  const std::size_t id_column = column_called(heading, "id").value_or(0);
  std::string maximum;
  for (std::size_t index = 1; index < sheet.rows.size(); ++index) {
    const Row& row = sheet.rows[index];
    const std::string id = cell_of(row, id_column);
    if (id.empty() && maximum.empty() && number_in(cell_of(row, sheet.grade_column)))
      maximum = cell_of(row, sheet.grade_column);
    const auto number = search(id, R"(^(\d+)([.,]0+)?$)");
    if (!number) continue;
    SheetPerson person{index, (*number)[1],
                       fmt::to_string(fmt::join(cells_between(row, 0, id_column), ", "))};
    for (const char* login : {"sis user id", "sis login id", "integration id"}) {
      if (const auto column = column_called(heading, login))
        person.logins.push_back(cell_of(row, *column));
    }
    sheet.people.push_back(person);
  }
  set_maximum(sheet, maximum);
  // Its importer takes no tabs, and some releases refuse a mark before `LastName`.
  if (sheet.separator == '\t') sheet.separator = ',';
  if (column_called(heading, "lastname")) sheet.has_bom = false;
  return sheet;
}

/// In any language, the grade comes before a maximum that is the same for everyone, and that before
/// a word on whether the grade can be changed.
std::size_t grade_column_of(const Sheet& sheet, const std::string& wanted) {
  const Row& heading = sheet.rows.front();
  if (sheet.is_english && column_called(heading, "scale"))
    throw Error("the assignment is graded on a scale, not in points");
  if (const auto column = column_called(heading, sheet.is_english ? "grade" : wanted);
      column && (sheet.is_english || !wanted.empty()))
    return *column;
  std::vector<std::size_t> fitting;
  for (std::size_t column = 1; column + 2 < heading.size(); ++column) {
    const std::optional<double> maximum =
        number_in(cell_of(sheet.rows[sheet.people.front().row], column + 1));
    const auto fits = [&](const SheetPerson& person) {
      const Row cells = cells_between(sheet.rows[person.row], column, column + 3);
      return (cells[0].empty() || number_in(cells[0])) && number_in(cells[1]) == maximum &&
             !cells[2].empty() && !number_in(cells[2]);
    };
    if (maximum && std::ranges::all_of(sheet.people, fits)) fitting.push_back(column);
  }
  if (fitting.size() == 1 && wanted.empty()) return fitting.front();
  throw Error("name the column of the grade with --column, as one of: " +
              some_of(heading, "; ", heading.size()));
}

void describe_in_english(SheetPerson& person, Sheet& sheet) {
  const Row& heading = sheet.rows.front();
  const Row& row = sheet.rows[person.row];
  const auto cell_under = [&](const char* name) {
    return cell_of(row, column_called(heading, name).value_or(row.size()));
  };
  // In blind marking there are no names.
  if (!cell_under("full name").empty()) person.name = cell_under("full name");
  for (const char* login : {"email address", "username", "id number"})
    person.logins.push_back(cell_under(login));
  person.groups = {cell_under("group")};
  person.status = {cell_under("status")};
  person.is_locked = cell_under("grade can be changed") == "No";
  sheet.has_groups = sheet.has_groups || !person.groups.front().empty();
}

/// After the name come any logins, the status, and perhaps a group and a marker.
void describe_by_position(SheetPerson& person, const Sheet& sheet) {
  const Row& row = sheet.rows[person.row];
  person.name = cell_of(row, 1);
  person.logins = cells_between(row, 2, sheet.grade_column - 1);
  person.groups = person.status = cells_between(row, 1, sheet.grade_column);
  std::erase(person.groups, person.name);
}

/// Each row starts with `Participant 12`, in the teacher's language.
std::optional<Sheet> as_moodle(Sheet sheet, const std::string& wanted) {
  auto heading = std::ranges::find_if(
      sheet.rows, [](const Row& row) { return column_called(row, "identifier").has_value(); });
  sheet.is_english = heading != sheet.rows.end();
  const std::size_t id_column =
      sheet.is_english ? column_called(*heading, "identifier").value_or(0) : 0;
  const auto identifier_in = [&](const Row& row) {
    const bool is_a_title = std::ssize(row) - std::ranges::count(row, "") < 3;
    return is_a_title ? std::nullopt : search(cell_of(row, id_column), R"(^\D+(\d+)$)");
  };
  const auto first = std::ranges::find_if(
      sheet.rows, [&](const Row& row) { return identifier_in(row).has_value(); });
  if (first == sheet.rows.begin() || first == sheet.rows.end()) return std::nullopt;
  start_at(sheet.is_english ? heading : first - 1, sheet);
  for (std::size_t index = 1; index < sheet.rows.size(); ++index) {
    if (const auto identifier = identifier_in(sheet.rows[index]))
      sheet.people.push_back({index, (*identifier)[1], (*identifier)[0]});
  }
  if (sheet.people.empty()) return std::nullopt;
  sheet.system = System::moodle;
  sheet.grade_column = grade_column_of(sheet, wanted);
  sheet.grade_heading = cell_of(sheet.rows.front(), sheet.grade_column);
  set_maximum(
      sheet,
      cell_of(sheet.rows[sheet.people.front().row],
              column_called(sheet.rows.front(), "maximum grade").value_or(sheet.grade_column + 1)));
  for (SheetPerson& person : sheet.people) {
    if (sheet.is_english) {
      describe_in_english(person, sheet);
    } else {
      describe_by_position(person, sheet);
    }
  }
  return sheet;
}

std::string bytes_of(const Stream& file) {
  constexpr std::size_t most_mib = 16;
  const std::optional<std::string> bytes = read_at_most(file, most_mib << 20);
  if (!bytes) throw Error(fmt::format("it is larger than {} MiB", most_mib));
  return *bytes;
}

}  // namespace

std::optional<double> number_in(const std::string& cell) {
  const auto parts = search(cell, R"(^(\d[\d., ]{0,12}?)(?:[.,](\d{1,9}))?$)");
  if (!parts) return std::nullopt;
  return std::stod(fmt::format("{}.{}", replace_matches((*parts)[1], R"(\D)", ""), (*parts)[2]));
}

Sheet read_sheet(const Stream& file, const WantedColumn& column) {
  try {
    const std::string bytes = bytes_of(file);
    const std::string text = utf8_by_bom(bytes);
    if (text.find('\0') != std::string::npos)
      throw Error("it is a workbook, or not text; save it as CSV UTF-8");
    for (const char separator : {',', ';', '\t'}) {
      const Sheet cells{read_csv(text, separator), separator, text != bytes, sha256(bytes)};
      if (std::optional<Sheet> sheet = as_canvas(cells, column)) return std::move(*sheet);
      if (std::optional<Sheet> sheet = as_moodle(cells, column.name)) return std::move(*sheet);
    }
    throw Error(
        "it is neither Moodle's grading worksheet, with rows such as `Participant 12` and a "
        "maximum grade, nor Canvas' gradebook, with the columns Student and ID");
  } catch (const Error& error) {
    throw Error(fmt::format("cannot use the gradebook {}: {}", file.name, error.what()));
  }
}

}  // namespace gallows

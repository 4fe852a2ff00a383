// Options that several commands take, and their values.
#pragma once

#include <cstddef>
#include <initializer_list>
#include <string>
#include <vector>

#include "checker/data/manifest.hpp"
#include "checker/data/stated_rules.hpp"
#include "cli/arguments.hpp"
#include "reference/rules.hpp"
#include "support/encoding.hpp"
#include "support/parallel.hpp"

namespace gallows::cli {

Options join(std::initializer_list<Options> groups);

/// The same options, for --help to list under a heading.
Options under(std::string_view heading, Options options);

/// The names of a table's rows, as the choices of an option.
template <class Table>
std::vector<std::string> names_in(const Table& table) {
  std::vector<std::string> names;
  names.reserve(table.size());
  for (const auto& row : table) names.emplace_back(row.name);
  return names;
}

Option output_option(std::string help = "write to FILE instead of stdout");
Option whitespace_option();
Option json_option();
Option junit_option();
Option html_option();

Option strokes_option();
int strokes(const Arguments& arguments);
/// Unless the option is given, a manifest beside `input` decides.
int strokes_for(const std::string& input, const Arguments& arguments);

/// --strokes and the three limits.
Options rule_options();
GivenRules given_rules(const Arguments& arguments);
/// The rules that are given, with the usual value for any that is not.
Rules rules(const Arguments& arguments);

Option encoding_option();
Encoding encoding(const Arguments& arguments);

Option jobs_option();
std::size_t jobs(const Arguments& arguments);

Option shard_option();
Shard shard(const Arguments& arguments);

/// The operands, or stdin if there are none.
std::vector<std::string> inputs(const Arguments& arguments);

}  // namespace gallows::cli

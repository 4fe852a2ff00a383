#include <algorithm>

#include "checker/data/manifest.hpp"
#include "hangman/diagnosis/one_line.hpp"
#include "reference/answer.hpp"
#include "report/words/data.hpp"
#include "report/words/suite.hpp"
#include "web/engine/host.hpp"
#include "web/engine/jobs.hpp"

namespace gallows::web {
namespace {

namespace fs = std::filesystem;

bool has_a_part(const fs::path& path, bool (*is_such)(const std::string&)) {
  return std::any_of(path.begin(), path.end(), is_such);
}

/// The entries of a folder or a zip. Their bytes are the request's files from `next_file` on.
Unpacked contents_of(const Json& entries, const Request& request, std::size_t& next_file) {
  Unpacked contents;
  std::vector<Link> links;
  for (const Json& entry : entries) {
    const fs::path path = inner_path(entry.at("path").get<std::string>());
    const Blob& bytes = request.files.at(next_file++);
    if (has_a_part(path, is_litter)) continue;
    if (has_a_part(path, is_hidden)) {
      contents.passed_over.push_back({path, "it is hidden"});
    } else if (entry.contains("trouble")) {
      contents.unreadable.push_back({path, entry.at("trouble")});
    } else if (entry.value("isLink", false)) {
      links.push_back({path, inner_path(path.parent_path() / bytes.text())});
    } else {
      contents.files[path] = bytes;
    }
  }
  std::size_t linked = 0;
  follow_links(links, contents, [&] {
    if (++linked > max_listed_files) throw Error("the links lead to too many files");
  });
  return contents;
}

DataFile data_file(const std::string& name, const Blob& bytes) {
  return {name, [name, bytes] { return bytes.open(name); }};
}

void add_folder(const std::string& name, const Unpacked& contents, Gathering& gathering) {
  std::vector<std::string> paths;
  for (const auto& [path, bytes] : contents.files) paths.push_back(path);
  std::ranges::sort(paths, in_natural_order);
  const fs::path top = '/' + name;
  for (const std::string& path : paths)
    gathering.add_file(data_file(fs::path(name) / path, contents.files.at(path)), Origin::found,
                       top / path, top);
  gathering.add_left_out(name + '/', contents.passed_over, contents.unreadable);
}

/// As if each thing that was dropped were a path on the command line.
DataSet data_in(const Request& request) {
  Gathering gathering;
  std::vector<std::string> names;
  std::size_t next_file = 0;
  for (const Json& source : request.fields.at("sources")) {
    const std::string& name = names.emplace_back(source.at("name"));
    if (source.contains("trouble")) {
      gathering.unreadable.push_back(
          {name, "cannot unpack " + name + ": " + source.at("trouble").get<std::string>()});
    } else if (source.at("kind") == "zip") {
      gathering.add_archive(name, '/' + name, contents_of(source.at("entries"), request, next_file),
                            source.at("comment"));
    } else if (source.at("kind") == "folder") {
      add_folder(name, contents_of(source.at("entries"), request, next_file), gathering);
    } else if (const Blob& bytes = request.files.at(next_file++); has_archive_name(name)) {
      gathering.unreadable.push_back(
          {name, "cannot unpack " + name + ": this page opens only zips"});
    } else {
      gathering.add_file(data_file(name, bytes), Origin::named, '/' + name, "/");
    }
    ++gathering.path_index;
  }
  return sort_into_tests(std::move(gathering), names, read_stated_tests);
}

Json grid_json(const DataAudit& audit, Move move) {
  constexpr std::array cell_names{"covered", "missed", "unreachable"};
  Json rows = Json::array();
  for (int strokes = 0; strokes < audit.rules.strokes; ++strokes) {
    Json& row = rows.emplace_back();
    for (const GridCell cell : grid_row(audit, move, strokes))
      row.push_back(cell_names[static_cast<std::size_t>(cell)]);
  }
  return {{"move", name(move)}, {"rows", rows}};
}

void add_strength(const DataAudit& audit, Json& reply) {
  for (const auto& [fault, witness] : audit.missed)
    reply["missed"].push_back({{"name", fault->name},
                               {"sentence", fault->sentence},
                               {"witness", one_line(with_runs_folded(witness))}});
  for (const Move move : all_moves) reply["grids"].push_back(grid_json(audit, move));
  reply["missingPairs"] = missing_pair_lines(audit);
  if (audit.completion.empty()) return;
  write_to_host("extra.in", input_text(audit.completion));
  write_to_host("extra.ans", answer_text(audit.completion, audit.rules.strokes));
  reply["extraWarning"] = completion_warning(audit);
}

}  // namespace

Json sift(const Request& request) {
  Json wanted = Json::array();
  for (const Json& each : request.fields.at("paths")) {
    const fs::path path = inner_path(each.get<std::string>());
    wanted.push_back(!has_a_part(path, is_litter) && !has_a_part(path, is_hidden));
  }
  return {{"wanted", wanted}};
}

Json audit(const Request& request) {
  const DataSet data = data_in(request);
  const DataAudit audit = audit_data(data, rules_of(data, request.given), true);
  Json reply{{"rules", rules_text(audit.rules)},
             {"impossible", impossible_faults_text(audit.impossible)},
             {"extraRounds", audit.completion.size()}};
  for (const char* list :
       {"figures", "inputs", "complaints", "passedOver", "missed", "grids", "missingPairs"})
    reply[list] = Json::array();
  for (const auto& [value, label] : figures(audit))
    reply["figures"].push_back({{"value", value}, {"label", label}});
  for (const AuditedFile& file : audit.files) {
    for (const auto& [label, what, why] : complaints(file))
      reply["complaints"].push_back({{"label", label}, {"what", shown(what)}, {"why", why}});
  }
  for (const TestFiles& test : data.tests) {
    std::string files = test.input.path;
    for (const DataFile& answer : test.answers) files += ", with " + answer.path;
    reply["inputs"].push_back(shown(files));
  }
  for (const std::string& line : passed_over_lines(audit.passed_over))
    reply["passedOver"].push_back(shown(line));
  if (audit.measured()) add_strength(audit, reply);
  return reply;
}

}  // namespace gallows::web

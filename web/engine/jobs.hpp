// What the page can ask for. ../src/jobs.ts gives the shape of each request and reply.
#pragma once

#include <cstddef>
#include <string>
#include <vector>

#include "checker/data/manifest.hpp"
#include "checker/data/stated_rules.hpp"
#include "support/blob.hpp"
#include "support/json.hpp"

namespace gallows::web {

/// For the files of one job together, and for a file that is made.
inline constexpr std::size_t most_mib = 64;

struct Request {
  Json fields;
  /// The rules that the user has filled in.
  GivenRules given;
  std::vector<Blob> files;

  Rules rules() const { return given.over({}); }
};

/// Any bytes, as lines that the page can show.
std::string shown(std::string_view bytes);

Json about(const Request& request);
Json make_probe(const Request& request);
Json make_follow_up(const Request& request);
Json make_input(const Request& request);
Json make_suite(const Request& request);
Json answer(const Request& request);
Json review_output(const Request& request);
Json play(const Request& request);
/// Which of some paths in a folder or a zip are worth reading for an audit.
Json sift(const Request& request);
Json audit(const Request& request);

}  // namespace gallows::web

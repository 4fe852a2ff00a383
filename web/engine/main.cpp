#include <map>
#include <new>

#include "support/unicode.hpp"
#include "web/engine/host.hpp"
#include "web/engine/jobs.hpp"

namespace gallows::web {
namespace {

GivenRules given_in(const Json& rules) {
  const auto value = [&](const char* key, std::size_t most) -> std::optional<std::size_t> {
    if (!rules.contains(key)) return std::nullopt;
    return integer_at(rules, key, 1, most);
  };
  return {value("strokes", max_strokes), value("max-word", max_line_bytes),
          value("max-guesses", max_line_bytes), value("max-rounds", max_round_number)};
}

Json reply_to(const Json& fields) {
  static const std::map<std::string, Json (*)(const Request&)> jobs{
      {"about", about},          {"probe", make_probe}, {"followUp", make_follow_up},
      {"generate", make_input},  {"suite", make_suite}, {"answer", answer},
      {"review", review_output}, {"play", play},        {"sift", sift},
      {"audit", audit}};
  Request request{fields, given_in(fields.at("rules")), {}};
  for (std::size_t i = 1; i <= fields.at("files").get<std::size_t>(); ++i)
    request.files.push_back(file_from_host(i));
  return jobs.at(fields.at("job"))(request);
}

Json reply_or_error() {
  try {
    return reply_to(Json::parse(file_from_host(0).text()));
  } catch (const std::bad_alloc&) {
    return {{"error", "the browser has too little memory for this"}};
  } catch (const std::exception& error) {
    return {{"error", printable(error.what())}};
  }
}

}  // namespace

std::string shown(std::string_view bytes) {
  std::string lines = printable_lines(bytes);
  if (!lines.empty()) lines.pop_back();
  return lines;
}

}  // namespace gallows::web

extern "C" void run_job() {
  using gallows::Json;
  gallows::web::write_to_host(
      "", gallows::web::reply_or_error().dump(-1, ' ', false, Json::error_handler_t::replace));
}

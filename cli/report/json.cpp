#include "cli/report/json.hpp"

namespace gallows::cli {

std::string json_report(std::string_view command, const Json& body) {
  Json report{{"version", report_version}, {"command", command}};
  report.update(body);
  return report.dump(2, ' ', true, Json::error_handler_t::replace) + '\n';
}

Json flaws_json(const Flaws& flaws) {
  Json list = Json::array();
  for (const Flaw& flaw : flaws) {
    list.push_back({{"kind", traits(flaw.kind).name},
                    {"line", flaw.place.line},
                    {"column", flaw.place.column},
                    {"message", flaw.what},
                    {"count", flaw.count}});
  }
  return list;
}

}  // namespace gallows::cli

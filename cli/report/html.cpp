#include "cli/report/html.hpp"

#include <kainjow/mustache.hpp>

#include "support/printable.hpp"

namespace gallows {

/// Defined by gallows_embed in CMakeLists.txt.
std::string_view page_file(std::string_view path);

namespace cli {
namespace {

namespace mustache = kainjow::mustache;

mustache::data to_data(const Json& value) {
  if (value.is_null()) return false;
  if (value.is_boolean()) return value.get<bool>();
  if (value.is_number()) return value.dump();
  if (value.is_string()) {
    std::string text = printable_lines(value.get<std::string>());
    if (!text.empty()) text.pop_back();
    return text;
  }
  mustache::data data(value.is_array() ? mustache::data::type::list : mustache::data::type::object);
  for (const auto& [key, item] : value.items()) {
    if (value.is_array()) {
      data.push_back(to_data(item));
    } else {
      data.set(key, to_data(item));
    }
  }
  return data;
}

std::string page(const std::string& name) {
  return std::string(page_file("cli/report/pages/" + name));
}

}  // namespace

std::string html_page(std::string_view title, const std::string& body, const Json& view) {
  mustache::data data = to_data(view);
  data.set("title", std::string(title));
  data.set("style", page("style.css"));
  data.set("body", mustache::partial([&] { return page(body); }));
  return mustache::mustache(page("frame.html")).render(data);
}

}  // namespace cli
}  // namespace gallows

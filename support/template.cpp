#include "support/template.hpp"

#include <stdexcept>

namespace gallows {

std::string fill_template(std::string_view text, const View& view, const Escape& escape) {
  kainjow::mustache::mustache form{std::string(text)};
  form.set_custom_escape(escape);
  std::string filled = form.render(view);
  if (!form.is_valid()) throw std::logic_error("a template is broken: " + form.error_message());
  return filled;
}

}  // namespace gallows

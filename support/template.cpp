#include "support/template.hpp"

#include <stdexcept>

namespace gallows {

View section(std::function<std::string(std::string)> change) {
  return kainjow::mustache::lambda2(
      [change = std::move(change)](const std::string& text,
                                   const kainjow::mustache::renderer& fill) {
        return change(fill(text));
      });
}

std::string fill_template(std::string_view text, const View& view, const Escape& escape) {
  kainjow::mustache::mustache form{std::string(text)};
  form.set_custom_escape(escape);
  std::string filled = form.render(view);
  if (!form.is_valid()) throw std::logic_error("a template is broken: " + form.error_message());
  return filled;
}

}  // namespace gallows

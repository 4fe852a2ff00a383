#pragma once

#include <functional>
#include <kainjow/mustache.hpp>
#include <string>
#include <string_view>

namespace gallows {

/// What a template is filled from: text, a truth value, a list of views, or views by their names.
using View = kainjow::mustache::data;
using ViewList = kainjow::mustache::list;
using ViewFields = kainjow::mustache::object;

/// The view of each item.
template <class Items, class ViewOf>
ViewList list_of(const Items& items, ViewOf view_of) {
  ViewList list;
  list.reserve(items.size());
  for (const auto& item : items) list.emplace_back(view_of(item));
  return list;
}

/// For {{#name}}…{{/name}}: what stands between the two is filled, and then passed to `change`.
View section(std::function<std::string(std::string)> change);

/// Makes any text stand for itself in one kind of markup.
using Escape = std::function<std::string(const std::string&)>;

/// Fills a Mustache template. Whatever it takes in by {{name}} goes through `escape`.
std::string fill_template(std::string_view text, const View& view, const Escape& escape);

}  // namespace gallows

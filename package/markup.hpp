// The ways in which a statement's template can be written out.
#pragma once

#include "support/template.hpp"

namespace gallows {

/// What stands before and after a piece of text.
struct Marks {
  std::string open;
  std::string close;
};

struct Markup {
  Escape escape;
  Marks heading;
  Marks paragraph;
  Marks list;
  Marks item;
  Marks code;
  Marks listing;

  /// A section of the same name for each of the marks.
  ViewFields sections() const;
};

Markup markdown_markup();
Markup html_markup();
Markup latex_markup();

}  // namespace gallows

#pragma once

#include <functional>
#include <string>
#include <string_view>

namespace gallows::cli {

/// Colours text for a terminal, or leaves it alone.
class Palette {
 public:
  explicit Palette(bool enabled = false) : enabled_(enabled) {}

  std::string good(std::string_view text) const { return paint("32", text); }
  std::string bad(std::string_view text) const { return paint("31", text); }
  std::string doubtful(std::string_view text) const { return paint("33", text); }
  std::string strong(std::string_view text) const { return paint("1", text); }

 private:
  std::string paint(const std::string& code, std::string_view text) const {
    return enabled_ ? "\x1B[" + code + 'm' + std::string(text) + "\x1B[0m" : std::string(text);
  }

  bool enabled_;
};

/// A result in each form that its command offers. It refers to the result that it was made from,
/// and a form is rendered only when it is asked for.
struct Report {
  using Form = std::function<std::string()>;

  std::function<std::string(const Palette&)> text;
  Form json;
  Form junit = nullptr;
  Form html = nullptr;
};

}  // namespace gallows::cli

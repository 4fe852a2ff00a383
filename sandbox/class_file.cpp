#include <cstddef>
#include <cstdint>
#include <map>

#include "sandbox/java.hpp"
#include "support/error.hpp"

namespace gallows {
namespace {

std::string_view take_bytes(std::string_view& file, std::size_t size) {
  if (size > file.size()) throw Error("javac wrote a class file that is cut short");
  const std::string_view bytes = file.substr(0, size);
  file.remove_prefix(size);
  return bytes;
}

/// Its high byte comes first.
std::size_t take_number(std::string_view& file, std::size_t size) {
  std::size_t number = 0;
  for (const char byte : take_bytes(file, size))
    number = number << 8 | static_cast<unsigned char>(byte);
  return number;
}

/// The kinds of constant that are not four bytes long.
enum class Tag : std::uint8_t {
  text = 1,
  long_number = 5,
  double_number = 6,
  class_name = 7,
  string = 8,
  method_handle = 15,
  method_type = 16,
  module_name = 19,
  package_name = 20,
};

/// Returns the texts among the constants, by their index.
std::map<std::size_t, std::string_view> take_constants(std::string_view& file) {
  std::map<std::size_t, std::string_view> texts;
  const std::size_t end = take_number(file, 2);
  for (std::size_t index = 1; index < end; ++index) {
    switch (static_cast<Tag>(take_number(file, 1))) {
      case Tag::text: texts[index] = take_bytes(file, take_number(file, 2)); break;
      case Tag::class_name:
      case Tag::string:
      case Tag::method_type:
      case Tag::module_name:
      case Tag::package_name: take_bytes(file, 2); break;
      case Tag::method_handle: take_bytes(file, 3); break;
      case Tag::long_number:
      case Tag::double_number:
        take_bytes(file, 8);
        // Each of these takes up two indexes.
        ++index;
        break;
      default: take_bytes(file, 4);
    }
  }
  return texts;
}

/// A field or a method. Its name and its type are indexes of texts.
struct Member {
  std::size_t flags;
  std::size_t name;
  std::size_t type;
};

Member take_member(std::string_view& file) {
  const Member member{take_number(file, 2), take_number(file, 2), take_number(file, 2)};
  for (std::size_t attributes = take_number(file, 2); attributes > 0; --attributes) {
    take_bytes(file, 2);
    take_bytes(file, take_number(file, 4));
  }
  return member;
}

}  // namespace

MainMethod main_method_in(std::string_view class_file) {
  constexpr std::size_t magic_and_minor_version = 6;
  constexpr std::size_t version_of_java_25 = 69;
  constexpr std::size_t flags_class_and_superclass = 6;
  constexpr std::size_t public_and_static = 0x0001 | 0x0008;
  constexpr std::size_t private_flag = 0x0002;
  take_bytes(class_file, magic_and_minor_version);
  const bool allows_short_form = take_number(class_file, 2) >= version_of_java_25;
  std::map<std::size_t, std::string_view> texts = take_constants(class_file);
  take_bytes(class_file, flags_class_and_superclass);
  const std::size_t interfaces = take_number(class_file, 2);
  take_bytes(class_file, 2 * interfaces);
  for (std::size_t fields = take_number(class_file, 2); fields > 0; --fields)
    take_member(class_file);
  MainMethod found = MainMethod::none;
  for (std::size_t methods = take_number(class_file, 2); methods > 0; --methods) {
    const Member method = take_member(class_file);
    if (texts[method.name] != "main" || (method.flags & private_flag) != 0) continue;
    const bool takes_arguments = texts[method.type] == "([Ljava/lang/String;)V";
    if (takes_arguments && (method.flags & public_and_static) == public_and_static)
      return MainMethod::full_form;
    if (allows_short_form && (takes_arguments || texts[method.type] == "()V"))
      found = MainMethod::short_form;
  }
  return found;
}

}  // namespace gallows

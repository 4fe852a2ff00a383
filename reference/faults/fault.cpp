#include "reference/faults/fault.hpp"

#include <algorithm>
#include <iterator>

namespace gallows {
namespace {

bool is_about_printing(const Setting& setting) { return setting.field.starts_with("printing."); }

bool contradict(const Setting& a, const Setting& b) {
  const bool both_add = a.operation == "|=" && b.operation == "|=";
  return a.field == b.field && a.value != b.value && !both_add;
}

}  // namespace

std::string written_out(const std::vector<Passage>& passages) {
  std::string text;
  for (const Passage& passage : passages) {
    for (std::size_t i = 0; i < passage.times; ++i) text += passage.text;
  }
  return text;
}

bool Fault::changes_play() const { return !std::ranges::all_of(settings, is_about_printing); }
bool Fault::changes_printing() const { return std::ranges::any_of(settings, is_about_printing); }

bool exclude_each_other(const Fault& a, const Fault& b) {
  return std::ranges::find_first_of(a.settings, b.settings, contradict) != a.settings.end();
}

Behaviour behaviour_with(const Faults& faults) {
  Behaviour behaviour;
  for (const Fault* fault : faults) {
    for (const Setting& setting : fault->settings) setting.apply(behaviour);
  }
  return behaviour;
}

Faults without(const Faults& faults, const Faults& removed) {
  Faults rest;
  std::ranges::set_difference(faults, removed, std::back_inserter(rest));
  return rest;
}

}  // namespace gallows

#include "generator/suite/scoring.hpp"

#include <algorithm>

#include "generator/suite/strength.hpp"

namespace gallows {
namespace {

bool keeps_to(const GroupRule& rule, const Scene& scene, int strokes) {
  return std::ranges::none_of(scene, [&](const Round& round) {
    return breach_of(rule, {"1", round.word, round.guesses}, 0, strokes).has_value();
  });
}

/// Those that keep to the rule once they are renumbered, from each topic in turn.
std::vector<const Scene*> scenes_for(const GroupRule& rule, const std::vector<Topic>& topics,
                                     int strokes) {
  std::vector<std::pair<std::size_t, const Scene*>> by_turn;
  for (const Topic& topic : topics) {
    std::size_t turn = 0;
    for (const Scene& scene : topic.scenes) {
      if (keeps_to(rule, scene, strokes)) by_turn.emplace_back(turn++, &scene);
    }
  }
  std::ranges::stable_sort(by_turn, {}, [](const auto& entry) { return entry.first; });
  std::vector<const Scene*> scenes;
  scenes.reserve(by_turn.size());
  for (const auto& [turn, scene] : by_turn) scenes.push_back(scene);
  return scenes;
}

/// Returns whether there was room.
bool append_in_order(Rounds& file, const Scene& scene, const Rules& rules) {
  if (file.size() + scene.size() > rules.max_rounds) return false;
  for (const Round& round : scene)
    file.push_back({static_cast<std::int32_t>(file.size() + 1), round.word, round.guesses});
  return true;
}

}  // namespace

const GroupRule* rule_of(const Group& group) {
  return group.has_rule ? group_rule_named(group.name) : nullptr;
}

Groups usual_groups() {
  Groups groups;
  for (const GroupRule& rule : group_rules)
    groups.push_back({std::string(rule.name), rule.usual_points, true});
  return groups;
}

Rounds group_file(const GroupRule& rule, const std::vector<Topic>& topics, const Rules& rules) {
  std::vector<const Scene*> scenes = scenes_for(rule, topics, rules.strokes);
  // What the group allows and the first one does not is what it is there to test.
  std::ranges::stable_partition(scenes, [&](const Scene* scene) {
    return !keeps_to(group_rules.front(), *scene, rules.strokes);
  });

  // First comes a scene for each fault that one can catch. The others fill the room that is left.
  Rounds file;
  Faults uncaught = catalogue();
  std::vector<const Scene*> others;
  for (const Scene* scene : scenes) {
    Rounds alone;
    append_in_order(alone, *scene, rules);
    const bool catches = survivors(uncaught, alone, rules.strokes).size() < uncaught.size();
    if (catches && append_in_order(file, *scene, rules)) {
      uncaught = survivors(uncaught, file, rules.strokes);
    } else {
      others.push_back(scene);
    }
  }
  constexpr std::size_t longest_filler = 5;
  for (const Scene* scene : others) {
    if (scene->size() <= longest_filler) append_in_order(file, *scene, rules);
  }
  return file;
}

}  // namespace gallows

#include "generator/suite/topics.hpp"

#include <array>

#include "generator/suite/padding.hpp"

namespace gallows {
namespace {

void write_sample(Scenes& scenes) { scenes.add(sample_rounds(scenes.rules())); }

template <Outcome outcome>
void write_alone(Scenes& scenes) {
  scenes.add(scenes.plain(outcome));
}

void write_random(Scenes& scenes) {
  for (const Round& round : scenes.generated("english", 150)) scenes.add(round);
  for (const Round& round : scenes.generated("", 300)) scenes.add(round);
}

struct TopicWriter {
  std::string_view name;
  std::string_view description;
  void (*write)(Scenes&);
  /// Null if its file may have any size.
  Scene (*pad)(const Rounds& file, const Rules& rules) = nullptr;
};

template <std::size_t overhang>
Scene pad_input_by(const Rounds& file, const Rules& rules) {
  return pad_input(file, rules, overhang);
}

/// A topic is padded to a size that it nearly has anyway.
constexpr auto writers = std::to_array<TopicWriter>({
    {"sample", "The sample from the statement", write_sample},
    {"transitions", "Each kind of guess, in each state of a game", write_transitions,
     pad_input_by<0>},
    {"many-rounds",
     "The most rounds, patterns in long lines, and line ends on the edges of buffers",
     write_many_rounds},
    {"leftovers", "Rounds that show what an earlier round left behind", write_leftovers},
    {"positions", "The deciding guess, and a letter's only occurrence, at every position",
     write_positions},
    {"letters", "Every letter in every role, and beside every other", write_letters, pad_answer},
    {"repeats", "Repeated guesses, near and far, and long runs of them", write_repeats},
    {"after-the-end", "Guesses that go on after a win and after a loss", write_after_the_end,
     pad_count},
    {"numbers", "Large, unordered and repeated round numbers", write_numbers, pad_count},
    {"combinations", "Conditions that meet, such as a loss and the longest word",
     write_combinations, pad_input_by<1>},
    {"relations", "Guesses that resemble the word, as strings or as sums", write_relations,
     pad_input_by<2>},
    {"neighbours", "Rounds that resemble the round before", write_neighbours, pad_count},
    {"openings", "Every way to start a game with a short word", write_openings},
    {"random", "English words, and a mix of all the generator's families", write_random},
    {"lone-win", "A file of one round", write_alone<Outcome::win>},
    {"lone-loss", "A file of one round", write_alone<Outcome::lose>},
    {"lone-chicken", "A file of one round", write_alone<Outcome::chicken>},
});

}  // namespace

std::vector<Rounds> files_of(const Topic& topic, const Rules& rules) {
  std::vector<Rounds> files(1);
  for (const Scene& scene : topic.scenes) {
    if (files.back().size() + scene.size() > rules.max_rounds) files.emplace_back();
    append_scene(files.back(), scene);
  }
  return files;
}

std::vector<Topic> topics(const Rules& rules, const std::string& seed) {
  std::vector<Topic> all;
  for (const auto& [name, description, write, pad] : writers) {
    Scenes collector(rules, std::string(name) + ' ' + seed);
    write(collector);
    std::vector<Scene> scenes = collector.take();
    // In order, a round would always meet the same neighbours, and a file that has to be cut
    // short would lose the same end of its topic.
    collector.random().shuffle(scenes);
    if (scenes.empty()) continue;
    Topic& topic = all.emplace_back(Topic{name, description, std::move(scenes)});
    if (pad == nullptr) continue;
    Scene padding = pad(files_of(topic, rules).back(), rules);
    if (!padding.empty()) topic.scenes.push_back(std::move(padding));
  }
  return all;
}

}  // namespace gallows

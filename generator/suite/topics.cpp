#include "generator/suite/topics.hpp"

#include <array>
#include <optional>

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
  /// If there is one, the file ends this many bytes past the edge of a buffer.
  std::optional<std::size_t> overhang = {};
};

/// Rounds that bring the end of a file to an edge that all buffers of up to 64 KiB share, so that
/// the closing -1 lies on it or across it. None if the limits leave no room for them.
Scene padding_for(const Rounds& file, std::size_t overhang, const Rules& rules) {
  constexpr std::size_t buffer = 64 << 10;
  constexpr std::size_t number_and_newlines = 4;
  const std::size_t bytes = buffer - (input_text(file).size() - overhang) % buffer;
  const std::size_t longest = std::min(rules.max_word, rules.max_guesses);
  const std::size_t rounds = 1 + (bytes - 1) / (number_and_newlines + 2 * longest);
  if (bytes < rounds * (number_and_newlines + 2) || file.size() + rounds > rules.max_rounds)
    return {};
  // The letters are shared out evenly among the lines.
  const std::size_t letters = bytes - rounds * number_and_newlines;
  const auto line = [&](std::size_t i) { return std::string((letters + i) / (2 * rounds), 'a'); };
  Scene padding;
  for (std::size_t i = 0; i < rounds; ++i) padding.push_back({1, line(2 * i), line(2 * i + 1)});
  return padding;
}

constexpr auto writers = std::to_array<TopicWriter>({
    {"sample", "The sample from the statement", write_sample},
    {"transitions", "Each kind of guess from each state, and then a check of both counts",
     write_transitions, 0},
    {"many-rounds", "The most rounds, the largest numbers, and line ends on the edges of buffers",
     write_many_rounds},
    {"leftovers", "Rounds that show what an earlier round left behind", write_leftovers},
    {"positions", "The deciding guess, and a letter's only occurrence, at every position",
     write_positions},
    {"letters", "Every letter in every role, and beside every other", write_letters},
    {"repeats", "Repeated guesses, near and far, and long runs of them", write_repeats},
    {"after-the-end", "Guesses that go on after a win and after a loss", write_after_the_end},
    {"numbers", "Large, unordered and repeated round numbers", write_numbers},
    {"combinations", "Every pair of a round's features, and every triple of extremes",
     write_combinations, 1},
    {"relations", "Guesses that resemble the word, as strings or as sums", write_relations},
    {"neighbours", "Rounds that resemble the round before", write_neighbours, 2},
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
  for (const auto& [name, description, write, overhang] : writers) {
    Scenes collector(rules, std::string(name) + ' ' + seed);
    write(collector);
    std::vector<Scene> scenes = collector.take();
    // In order, a round would always meet the same neighbours, and a file that has to be cut
    // short would lose the same end of its topic.
    collector.random().shuffle(scenes);
    if (scenes.empty()) continue;
    Topic& topic = all.emplace_back(Topic{name, description, std::move(scenes)});
    if (!overhang) continue;
    Scene padding = padding_for(files_of(topic, rules).back(), *overhang, rules);
    if (!padding.empty()) topic.scenes.push_back(std::move(padding));
  }
  return all;
}

}  // namespace gallows

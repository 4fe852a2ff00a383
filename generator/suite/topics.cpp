#include "generator/suite/topics.hpp"

#include <array>

namespace gallows {
namespace {

void write_sample(Scenes& scenes) {
  if (sample_rounds().size() <= scenes.rules().max_rounds) scenes.add(sample_rounds());
}

template <Verdict verdict>
void write_alone(Scenes& scenes) {
  scenes.add(scenes.plain(verdict));
}

void write_english(Scenes& scenes) {
  for (const Round& round : scenes.generated("english", 150)) scenes.add(round);
}

void write_random(Scenes& scenes) {
  for (const Round& round : scenes.generated("", 400)) scenes.add(round);
}

struct TopicWriter {
  std::string_view name;
  std::string_view description;
  void (*write)(Scenes&);
};

constexpr auto writers = std::to_array<TopicWriter>({
    {"sample", "The sample from the statement", write_sample},
    {"transitions", "Each kind of guess from each state, and then a check of both counts",
     write_transitions},
    {"many-rounds", "As many rounds as a file may have", write_many_rounds},
    {"leftovers", "Rounds that show what the round before left behind", write_leftovers},
    {"positions", "The deciding guess, and a letter's only occurrence, at every position",
     write_positions},
    {"letters", "Every letter in every role, and beside every other", write_letters},
    {"repeats", "Repeated guesses, near and far, and long runs of them", write_repeats},
    {"after-the-end", "Guesses that go on after a win and after a loss", write_after_the_end},
    {"numbers", "Large, unordered and repeated round numbers", write_numbers},
    {"longest", "The longest words and lines of guesses", write_longest},
    {"openings", "Every way to start a game with a short word", write_openings},
    {"long-gaps", "Rounds that show what a round long before left behind", write_long_gaps},
    {"verdict-orders", "Each verdict after each verdict", write_verdict_orders},
    {"random", "A mix of all the generator's families", write_random},
    {"english", "English words, played plausibly", write_english},
    {"lone-win", "A file of one round", write_alone<Verdict::win>},
    {"lone-loss", "A file of one round", write_alone<Verdict::lose>},
    {"lone-chicken", "A file of one round", write_alone<Verdict::chicken>},
});

}  // namespace

Rounds sample_rounds() {
  return {{1, "cheese", "chese"}, {2, "cheese", "abcdefg"}, {3, "cheese", "abcdefgij"}};
}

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
  for (const auto& [name, description, write] : writers) {
    Scenes collector(rules, std::string(name) + ' ' + seed);
    write(collector);
    std::vector<Scene> scenes = collector.take();
    // In order, a round would always meet the same neighbours, and a file that has to be cut
    // short would lose the same end of its topic.
    collector.random().shuffle(scenes);
    if (!scenes.empty()) all.push_back({name, description, std::move(scenes)});
  }
  return all;
}

}  // namespace gallows

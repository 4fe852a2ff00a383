#pragma once

#include <map>
#include <mutex>
#include <optional>
#include <vector>

#include "task/user/generator.hpp"

namespace gallows {

/// Starting Python takes longer than most generators do, so one run makes several inputs ahead of
/// need. Any number of threads may share this.
class GeneratorBatches {
 public:
  /// It does nothing unless the generator is quick, and gives the same in a batch as it does alone.
  void make_ahead(const UserGenerator& generator, const std::vector<TapeRecipe>& recipes);

  /// Nothing if it was not made ahead.
  std::optional<Blob> take(const TapeRecipe& recipe);

 private:
  std::once_flag trial_;
  bool suits_ = false;
  std::mutex mutex_;
  /// By their recipes.
  std::map<std::string, std::string> inputs_;
};

}  // namespace gallows

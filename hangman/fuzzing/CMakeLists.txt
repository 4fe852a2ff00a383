# Gallows carries this, and links it with libFuzzer on the user's machine. It is never instrumented,
# because only the user's program is to guide the search.
add_library(harness STATIC exchange.cpp ../mutator/mutator.cpp harness/entry.cpp
            harness/fresh_program.cpp harness/near_misses.cpp harness/streams.cpp
            ${PROJECT_SOURCE_DIR}/reference/batch.cpp
            ${PROJECT_SOURCE_DIR}/reference/reference_judge.cpp)
target_link_libraries(harness PRIVATE gallows_settings)
target_compile_options(harness PRIVATE -O2 -g0)
set_target_properties(harness PROPERTIES
                      POSITION_INDEPENDENT_CODE ON UNITY_BUILD ON UNITY_BUILD_BATCH_SIZE 0)

gallows_library(fuzzing
  campaign.cpp campaign_folder.cpp corpus.cpp exchange.cpp libfuzzer.cpp line_coverage.cpp turns.cpp
  USES gallows_hangman gallows_mutator)
gallows_embed(gallows_fuzzing harness_files ${CMAKE_CURRENT_BINARY_DIR}/libharness.a)
add_dependencies(gallows_fuzzing harness)

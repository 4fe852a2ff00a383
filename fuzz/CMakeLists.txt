set(GALLOWS_FUZZ_ENGINE -fsanitize=fuzzer CACHE STRING "What links the fuzzing engine")
add_custom_target(fuzzers)

gallows_library(fuzz_replay replay.cpp USES gallows_reference)

# gallows_fuzz_target(NAME LIBRARY...) builds targets/NAME.cpp as fuzz-NAME, under libFuzzer, and
# as replay-NAME, which any compiler can build.
function(gallows_fuzz_target name)
  add_library(gallows_fuzz_${name} OBJECT targets/${name}.cpp)
  target_link_libraries(gallows_fuzz_${name} PUBLIC ${ARGN})
  set(corpus ${CMAKE_CURRENT_SOURCE_DIR}/corpus/${name})
  if(GALLOWS_TESTS)
    add_executable(replay-${name})
    target_link_libraries(replay-${name} PRIVATE gallows_fuzz_${name} gallows_fuzz_replay)
    add_test(NAME corpus.${name} COMMAND replay-${name} ${corpus})
  endif()
  if(GALLOWS_FUZZ)
    add_executable(fuzz-${name} entry.cpp)
    target_link_libraries(fuzz-${name} PRIVATE gallows_fuzz_${name} ${GALLOWS_FUZZ_ENGINE})
    add_dependencies(fuzzers fuzz-${name})
    add_test(NAME fuzz.${name} COMMAND fuzz-${name} -seed=1 -runs=20000 -max_total_time=10
             -dict=${CMAKE_CURRENT_SOURCE_DIR}/dictionary.txt)
  endif()
endfunction()

gallows_fuzz_target(reader gallows_reference)
gallows_fuzz_target(judges gallows_reference)
gallows_fuzz_target(output gallows_output)

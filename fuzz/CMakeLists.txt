set(GALLOWS_FUZZ_ENGINE -fsanitize=fuzzer CACHE STRING "What links the fuzzing engine")

# gallows_fuzzer(NAME TARGET SOURCE...) links a fuzz target, and any more sources, to the engine.
function(gallows_fuzzer name target)
  add_executable(${name} entry.cpp ${ARGN})
  target_link_libraries(${name} PRIVATE gallows_fuzz_${target} ${GALLOWS_FUZZ_ENGINE})
endfunction()

# gallows_fuzz_target(NAME USES LIBRARY... [MUTATOR SOURCE]) builds targets/NAME.cpp as fuzz-NAME,
# under libFuzzer, and as replay-NAME, which runs its corpus with any compiler.
function(gallows_fuzz_target name)
  cmake_parse_arguments(PARSE_ARGV 1 arg "" MUTATOR USES)
  add_library(gallows_fuzz_${name} OBJECT targets/${name}.cpp)
  target_link_libraries(gallows_fuzz_${name} PUBLIC ${arg_USES})
  if(GALLOWS_TESTS)
    add_executable(replay-${name})
    target_link_libraries(replay-${name} PRIVATE gallows_fuzz_${name} gallows_fuzz_replay)
    add_test(NAME corpus.${name} COMMAND replay-${name} ${CMAKE_CURRENT_SOURCE_DIR}/corpus/${name})
  endif()
  if(GALLOWS_FUZZ)
    gallows_fuzzer(fuzz-${name} ${name} ${arg_MUTATOR})
  endif()
endfunction()

if(GALLOWS_TESTS)
  gallows_library(fuzz_replay replay.cpp USES gallows_reference)
endif()

gallows_fuzz_target(reader USES gallows_reference)
gallows_fuzz_target(judges USES gallows_generator MUTATOR targets/judges_mutator.cpp)
gallows_fuzz_target(output USES gallows_output)
gallows_fuzz_target(generator USES gallows_generator)
gallows_fuzz_target(shrinker USES gallows_generator gallows_faults)
if(GALLOWS_CORE_ONLY)
  return()
endif()
gallows_fuzz_target(blocks USES gallows_reference)
gallows_fuzz_target(java USES gallows_sandbox)
gallows_fuzz_target(reports USES gallows_report)

if(GALLOWS_FUZZ)
  gallows_fuzzer(planted-judges judges planted.cpp targets/judges_mutator.cpp)
  target_link_libraries(planted-judges PRIVATE gallows_faults)

  # A copy of the scanner whose table of lines is too small.
  set(scanner ${PROJECT_SOURCE_DIR}/reference/scanner.cpp)
  set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${scanner})
  file(READ ${scanner} source)
  string(REPLACE "starts_(1 + window_bytes + padding_bytes)" "starts_(8)" source "${source}")
  file(GENERATE OUTPUT overflowing_scanner.cpp CONTENT "${source}")
  gallows_fuzzer(planted-reader reader ${CMAKE_CURRENT_BINARY_DIR}/overflowing_scanner.cpp)
endif()

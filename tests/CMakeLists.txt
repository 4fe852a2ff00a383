find_package(GTest REQUIRED)
find_package(rapidcheck REQUIRED)
# Debian's, which is the one that has Debian's pytest, comes before any other on the PATH.
find_program(GALLOWS_PYTEST NAMES pytest-3 pytest HINTS /usr/bin REQUIRED)

add_executable(unit-tests
  checker/judges/compare_test.cpp
  checker/output/check_test.cpp
  explain/checked_source_test.cpp
  explain/edits_test.cpp
  explain/explanation_test.cpp
  generator/generator_test.cpp
  generator/shrinker_test.cpp
  generator/suite/features_test.cpp
  generator/suite/scoring_test.cpp
  generator/suite/suite_test.cpp
  generator/suite/topics_test.cpp
  grading/secrecy_test.cpp
  hangman/detectors_test.cpp
  hangman/mutator_test.cpp
  hangman/paste/explain_output_test.cpp
  hangman/paste/pasted_output_test.cpp
  hangman/paste/review_test.cpp
  hangman/transcript_test.cpp
  judging/testing_test.cpp
  reference/blocks_test.cpp
  reference/faults/catalogue_test.cpp
  reference/judges_test.cpp
  reference/scanner_test.cpp
  report/task_audit_test.cpp
  sandbox/lexer_test.cpp
  support/text_test.cpp
  task/comparison_test.cpp
  task/second_task_test.cpp
  task/tape_test.cpp)
target_link_libraries(unit-tests PRIVATE gallows_report gallows_package GTest::gmock GTest::gtest_main
                      rapidcheck rapidcheck_gtest)
# Optimising the tests' own templates takes longer than it saves.
target_compile_options(unit-tests PRIVATE -O0)
set_target_properties(unit-tests PROPERTIES UNITY_BUILD ON UNITY_BUILD_BATCH_SIZE 12)

file(GLOB scenarios CONFIGURE_DEPENDS end_to_end/test_*.py)
set(unit_tests "*")
set(one_case_in 1)
if(GALLOWS_INSTRUMENT)
  # These spend their time in programs that are not instrumented, or measure memory.
  list(FILTER scenarios EXCLUDE REGEX
       "test_(action|bounds|checkout_scripts|fault_programs|guards|install|mutants|package_programs)")
  # A sweep takes the same paths many times over, so it runs in full only in the plain build.
  set(unit_tests "-Suite.KeepsItsGuarantee*:Suite.*For20Seeds:ScoredSuite.TakesFromEachFault*")
  set(one_case_in 5)
else()
  add_executable(fault-program fault_program.cpp)
  target_link_libraries(fault-program PRIVATE gallows_faults)
  # It is started tens of thousands of times.
  target_link_options(fault-program PRIVATE -static -s -Wl,--as-needed)
endif()

include(GoogleTest)
gtest_discover_tests(unit-tests DISCOVERY_MODE PRE_TEST TEST_FILTER ${unit_tests}
                     PROPERTIES ENVIRONMENT "RC_PARAMS=seed=489 max_success=200")
foreach(scenario IN LISTS scenarios)
  cmake_path(GET scenario STEM name)
  add_test(NAME end_to_end.${name}
           COMMAND ${GALLOWS_PYTEST} -q --tb=short -p no:cacheprovider ${scenario}
                   --one-case-in=${one_case_in})
  # The costliest start first, so that no core waits for one at the end.
  set(cost 1)
  if(name MATCHES "^test_(causes|fixes|fuzz|grading|package_programs)$")
    set(cost 2)
  endif()
  set_tests_properties(end_to_end.${name} PROPERTIES COST ${cost}
                       ENVIRONMENT "GALLOWS_BUILD=${PROJECT_BINARY_DIR}")
endforeach()

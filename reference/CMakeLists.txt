gallows_library(reference CORE
  answer.cpp batch.cpp explain.cpp flaws.cpp groups.cpp reference_judge.cpp scanner.cpp tokens.cpp
  validator.cpp
  USES gallows_support)

if(GALLOWS_CORE_ONLY)
  target_sources(gallows_reference PRIVATE batch_judge_scalar.cpp clean_lines_scalar.cpp)
else()
  target_sources(gallows_reference PRIVATE batch_judge_vector.cpp clean_lines_vector.cpp)
  # Highway includes each of these once for every instruction set.
  set_source_files_properties(batch_judge_vector.cpp clean_lines_vector.cpp highway_dispatch.cpp
                              PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
  # The shared library takes milliseconds to load. The tests need it, to run each instruction set.
  if(CMAKE_SYSTEM_PROCESSOR STREQUAL "x86_64" AND CMAKE_CXX_COMPILER_ID STREQUAL "GNU"
     AND NOT GALLOWS_TESTS AND NOT GALLOWS_FUZZ)
    target_sources(gallows_reference PRIVATE highway_dispatch.cpp)
  else()
    target_link_libraries(gallows_reference PUBLIC hwy::hwy)
  endif()
endif()

if(GALLOWS_FUZZ)
  # The fuzzers' self-test links faulty copies of these in their place.
  set_source_files_properties(answer.cpp scanner.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
endif()

add_subdirectory(faults)

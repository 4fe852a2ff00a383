gallows_library(reference
  answer.cpp batch.cpp explain.cpp flaws.cpp groups.cpp reference_judge.cpp scanner.cpp tokens.cpp
  validator.cpp
  USES gallows_support)

if(GALLOWS_CORE_ONLY)
  target_sources(gallows_reference PRIVATE batch_judge_scalar.cpp clean_lines_scalar.cpp)
else()
  find_package(hwy REQUIRED)
  target_sources(gallows_reference PRIVATE batch_judge_vector.cpp clean_lines_vector.cpp)
  if(GALLOWS_STATIC)
    target_sources(gallows_reference PRIVATE highway_dispatch.cpp)
  else()
    target_link_libraries(gallows_reference PUBLIC hwy::hwy)
  endif()
endif()

add_subdirectory(faults)

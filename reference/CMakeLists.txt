gallows_library(reference
  answer.cpp batch.cpp explain.cpp flaws.cpp reference_judge.cpp scanner.cpp tokens.cpp
  validator.cpp
  USES gallows_support)

if(GALLOWS_CORE_ONLY)
  target_sources(gallows_reference PRIVATE blocks_scalar.cpp)
else()
  find_package(hwy REQUIRED)
  target_sources(gallows_reference PRIVATE blocks_vector.cpp)
  target_link_libraries(gallows_reference PUBLIC hwy::hwy)
endif()

add_subdirectory(faults)

gallows_library(package
  dmoj.cpp flat.cpp hydro.cpp kattis.cpp problem.cpp sources.cpp statement.cpp zerojudge.cpp
  USES gallows_output gallows_suite gallows_system)

# What the programs of a package are amalgamated from, and its accepted solutions.
file(GLOB sources RELATIVE ${PROJECT_SOURCE_DIR}
  ../support/*.?pp ../reference/*.?pp ../reference/faults/*.?pp ../checker/output/*.?pp programs/*.cpp ../examples/AC/*.*)
list(REMOVE_ITEM sources reference/batch_judge_vector.cpp reference/clean_lines_vector.cpp)
gallows_embed(gallows_package source_file ${sources})

if(GALLOWS_TESTS)
  # Compiled here only so that warnings and lint reach them.
  file(GLOB programs programs/*.cpp ../examples/*/*.cpp)
  add_library(gallows_programs OBJECT ${programs} 
    ../reference/batch_judge_scalar.cpp ../reference/clean_lines_scalar.cpp)
  target_link_libraries(gallows_programs PRIVATE gallows_settings)
  set_target_properties(gallows_programs PROPERTIES CXX_STANDARD 17)
endif()

add_subdirectory(output)
if(GALLOWS_CORE_ONLY)
  return()
endif()

find_package(Threads REQUIRED)
gallows_library(checker compare.cpp workload.cpp USES gallows_generator Threads::Threads)

add_subdirectory(sandbox)

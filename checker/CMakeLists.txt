add_subdirectory(output)
if(GALLOWS_CORE_ONLY)
  return()
endif()

find_package(Threads REQUIRED)
gallows_library(checker compare.cpp data_audit.cpp test_files.cpp workload.cpp
                USES gallows_output gallows_suite Threads::Threads)

add_subdirectory(sandbox)
add_subdirectory(grader)

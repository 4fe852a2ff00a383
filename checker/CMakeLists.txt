add_subdirectory(output)
if(GALLOWS_CORE_ONLY)
  return()
endif()

gallows_library(checker compare.cpp data_audit.cpp test_files.cpp workload.cpp
                USES gallows_output gallows_suite gallows_system)

add_subdirectory(grader)

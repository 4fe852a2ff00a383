gallows_library(task CORE
  cause.cpp task.cpp test.cpp
  USES gallows_support)

add_subdirectory(data)
if(NOT GALLOWS_CORE_ONLY)
  add_subdirectory(tape)
  add_subdirectory(files)
  add_subdirectory(user)
endif()

gallows_library(task CORE
  cause.cpp task.cpp test.cpp
  USES gallows_support)

add_subdirectory(data)

gallows_library(judging
  runs.cpp search.cpp shrinking.cpp submissions.cpp testing.cpp
  USES gallows_sandbox gallows_task)

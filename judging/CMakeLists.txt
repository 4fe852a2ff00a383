gallows_library(judging
  jury_runs.cpp runs.cpp search.cpp shrinking.cpp submissions.cpp tape_corpus.cpp tape_search.cpp
  testing.cpp time_limit.cpp
  USES gallows_sandbox gallows_user_task)

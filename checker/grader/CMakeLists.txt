gallows_library(grader
  counterexample.cpp diagnosis.cpp grader.cpp investigation.cpp referee.cpp stress.cpp
  submissions.cpp test_data.cpp
  USES gallows_checker gallows_sandbox)

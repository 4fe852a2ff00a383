gallows_library(program
  counterexample.cpp diagnosis.cpp investigation.cpp judging.cpp questions.cpp referee.cpp
  stress.cpp submissions.cpp
  USES gallows_output gallows_sandbox gallows_suite)

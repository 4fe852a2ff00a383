gallows_library(task_audit
  generated_tests.cpp mutation.cpp task_audit.cpp
  USES gallows_mutants)

gallows_library(diagnosis PORTABLE
  diagnosis.cpp fault_causes.cpp features.cpp one_line.cpp phrases.cpp slips.cpp transcript.cpp
  USES gallows_suite gallows_traces)

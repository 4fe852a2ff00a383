gallows_library(traces PORTABLE
  sanitizer_report.cpp source_lines.cpp trace.cpp
  USES gallows_portable gallows_task gallows_lexer)

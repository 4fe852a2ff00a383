gallows_library(grading
  attempt.cpp chosen_program.cpp entries.cpp export.cpp gradebook.cpp labels.cpp mark.cpp
  marking.cpp project.cpp roster.cpp secrecy.cpp sheet.cpp source_file.cpp upload.cpp work.cpp
  USES gallows_explain)

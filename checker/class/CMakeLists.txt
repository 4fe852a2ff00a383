gallows_library(class
  attempt.cpp entries.cpp export.cpp gradebook.cpp labels.cpp mark.cpp marking.cpp chosen_program.cpp
  project.cpp roster.cpp secrecy.cpp sheet.cpp source_file.cpp upload.cpp words_only.cpp work.cpp
  USES gallows_program)

gallows_library(mutator CORE
  long_file.cpp mutator.cpp
  USES gallows_generator)

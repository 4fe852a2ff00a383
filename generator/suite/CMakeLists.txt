gallows_library(suite
  audit.cpp coverage.cpp round_topics.cpp scenes.cpp sequence_topics.cpp suite.cpp topics.cpp
  witnesses.cpp
  USES gallows_generator gallows_faults)

gallows_library(suite
  coverage.cpp probe.cpp round_topics.cpp scenes.cpp sequence_topics.cpp strength.cpp suite.cpp topics.cpp
  witnesses.cpp
  USES gallows_generator gallows_faults)

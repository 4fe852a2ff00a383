gallows_library(suite CORE
  coverage.cpp feasible.cpp features.cpp look_alikes.cpp many_rounds.cpp neighbours.cpp outline.cpp
  padding.cpp patterns.cpp probe.cpp relations.cpp replay.cpp round_topics.cpp sample.cpp scenes.cpp
  scoring.cpp sequence_topics.cpp strength.cpp suite.cpp topics.cpp varied_rounds.cpp witnesses.cpp
  USES gallows_faults gallows_generator gallows_task)

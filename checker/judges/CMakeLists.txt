gallows_library(judges
  compare.cpp workload.cpp
  USES gallows_generator gallows_system)

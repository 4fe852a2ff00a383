gallows_library(fix
  fix.cpp screening.cpp verification.cpp
  USES gallows_mutants)

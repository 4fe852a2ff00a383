gallows_library(output CORE
  check.cpp matcher.cpp protocols.cpp validator_protocols.cpp
  USES gallows_reference)

gallows_library(faults CORE
  catalogue.cpp fault.cpp player.cpp printer.cpp
  USES gallows_support)

gallows_library(faults catalogue.cpp fault.cpp player.cpp printer.cpp USES gallows_support)

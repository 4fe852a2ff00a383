gallows_library(faults catalogue.cpp player.cpp printer.cpp USES gallows_reference)

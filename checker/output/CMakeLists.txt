gallows_library(output check.cpp matcher.cpp USES gallows_reference)

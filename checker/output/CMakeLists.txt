gallows_library(output check.cpp matcher.cpp protocols.cpp validator_protocols.cpp
                USES gallows_reference)

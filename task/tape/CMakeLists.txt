gallows_library(tape
  loops.cpp mutation.cpp shrinking.cpp tape.cpp
  USES gallows_portable)

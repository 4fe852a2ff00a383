add_subdirectory(diagnosis)
add_subdirectory(paste)
add_subdirectory(detectors)

gallows_library(hangman
  explainer.cpp hangman.cpp shrinker.cpp
  USES gallows_detectors gallows_output)

add_subdirectory(mutator)
if(NOT GALLOWS_CORE_ONLY)
  add_subdirectory(fuzzing)
endif()

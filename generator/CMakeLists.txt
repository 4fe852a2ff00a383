gallows_library(generator CORE
  english.cpp exhaustive.cpp families.cpp generator.cpp shape.cpp shrink_state.cpp shrinker.cpp
  USES gallows_reference)

add_subdirectory(suite)

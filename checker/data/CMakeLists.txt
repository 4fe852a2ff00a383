gallows_library(data audit.cpp layout.cpp load.cpp manifest.cpp write.cpp
  USES gallows_output gallows_suite gallows_system)

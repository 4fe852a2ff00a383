gallows_library(detectors
  buffers.cpp description.cpp detectors.cpp diagnostic_tests.cpp literals.cpp lost_place.cpp
  misreading.cpp samples.cpp slowness.cpp special_case.cpp wrong_answers.cpp
  USES gallows_diagnosis gallows_explain)

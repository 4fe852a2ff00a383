gallows_library(paste PORTABLE
  alignment.cpp echo.cpp ending.cpp explain_output.cpp likely_causes.cpp pasted_output.cpp
  review.cpp wrong_pattern.cpp
  USES gallows_diagnosis gallows_output)

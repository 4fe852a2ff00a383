add_subdirectory(traces)
if(GALLOWS_CORE_ONLY)
  return()
endif()

add_subdirectory(edits)
add_subdirectory(mutants)
add_subdirectory(fix)
add_subdirectory(audit)

gallows_library(explain
  build_advice.cpp checked_build.cpp checked_source.cpp detectors.cpp evidence.cpp exception.cpp
  explanation.cpp opened_file.cpp slips.cpp solutions.cpp tape_campaign.cpp
  USES gallows_edits gallows_judging gallows_traces)

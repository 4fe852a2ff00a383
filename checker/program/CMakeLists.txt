gallows_library(program
  counterexample.cpp diagnosis.cpp investigation.cpp judging.cpp nearest_passing.cpp diagnostic_tests.cpp
  referee.cpp stress.cpp submissions.cpp
  causes/build_advice.cpp causes/cause.cpp causes/checked_build.cpp causes/description.cpp
  causes/detectors.cpp causes/exception.cpp causes/features.cpp causes/idle_widths.cpp
  causes/input_buffer.cpp causes/evidence.cpp causes/joined_comment.cpp causes/literals.cpp
  causes/lost_place.cpp causes/misreading.cpp causes/opened_file.cpp causes/phrases.cpp
  causes/samples.cpp causes/sanitizer_report.cpp causes/slips.cpp causes/slowness.cpp
  causes/source_lines.cpp causes/special_case.cpp causes/trace.cpp causes/transcript.cpp
  causes/unflushed.cpp causes/unset_variables.cpp causes/wrong_answers.cpp
  paste/alignment.cpp paste/echo.cpp paste/ending.cpp paste/explain_output.cpp
  paste/likely_causes.cpp paste/pasted_output.cpp paste/review.cpp paste/wrong_pattern.cpp
  USES gallows_output gallows_sandbox gallows_suite)

add_subdirectory(fuzzing)

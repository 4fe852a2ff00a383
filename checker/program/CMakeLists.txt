gallows_library(program
  counterexample.cpp diagnosis.cpp echo.cpp explain_output.cpp investigation.cpp judging.cpp
  nearest_passing.cpp pasted_output.cpp questions.cpp referee.cpp review.cpp stress.cpp
  submissions.cpp
  causes/build_advice.cpp causes/cause.cpp causes/checked_build.cpp causes/description.cpp
  causes/detectors.cpp causes/exception.cpp causes/features.cpp causes/inquiry.cpp
  causes/lost_place.cpp causes/misreading.cpp causes/opened_file.cpp causes/samples.cpp
  causes/sanitizer_report.cpp causes/slips.cpp causes/slowness.cpp causes/source_lines.cpp
  causes/transcript.cpp causes/unflushed.cpp causes/unset_variables.cpp causes/wrong_answers.cpp
  causes/idle_widths.cpp causes/input_buffer.cpp causes/joined_comment.cpp causes/literals.cpp
  causes/special_case.cpp
  USES gallows_output gallows_sandbox gallows_suite)

add_subdirectory(fuzzing)

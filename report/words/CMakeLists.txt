gallows_library(data_words PORTABLE
  data.cpp suite.cpp
  USES gallows_audit gallows_diagnosis)

gallows_library(words
  campaign.cpp findings.cpp judges.cpp marks.cpp programs.cpp review.cpp task_audit.cpp
  USES gallows_data gallows_data_words gallows_fuzzing gallows_grading gallows_judges gallows_paste
       gallows_task_audit)

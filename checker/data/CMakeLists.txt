gallows_library(audit PORTABLE
  audit.cpp manifest.cpp stated_rules.cpp
  USES gallows_layout gallows_output gallows_suite)

gallows_library(data
  load.cpp store.cpp
  USES gallows_audit gallows_disk)

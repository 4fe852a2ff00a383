pkg_check_modules(yaml REQUIRED IMPORTED_TARGET yaml-cpp)

gallows_library(data
  answer_file.cpp audit.cpp gather.cpp gathering.cpp grouping.cpp layout.cpp load.cpp manifest.cpp
  naming.cpp package_limits.cpp saved_case.cpp stated_rules.cpp suite_folder.cpp
  USES gallows_output gallows_suite gallows_system PkgConfig::yaml)

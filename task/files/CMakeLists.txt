gallows_library(task_files
  comparison.cpp file_tree.cpp jury_source.cpp kattis_data.cpp kattis_package.cpp plain_tests.cpp
  polygon_package.cpp problem_yaml.cpp task_files.cpp
  USES gallows_disk gallows_sandbox PkgConfig::pugixml)

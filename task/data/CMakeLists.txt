gallows_library(layout PORTABLE
  folder_groups.cpp gathering.cpp layout.cpp naming.cpp
  USES gallows_portable gallows_task)

gallows_library(disk
  disk.cpp package_limits.cpp
  USES gallows_layout gallows_system PkgConfig::yaml)

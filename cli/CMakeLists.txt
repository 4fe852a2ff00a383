find_package(Boost CONFIG REQUIRED COMPONENTS program_options)
find_package(fmt REQUIRED)

add_subdirectory(report)

gallows_library(cli
  arguments.cpp commands.cpp console.cpp files.cpp help.cpp options.cpp publish.cpp
  check.cpp compare.cpp gen.cpp judge.cpp validate.cpp
  USES gallows_report gallows_sandbox Boost::program_options)

add_executable(gallows main.cpp)
target_link_libraries(gallows PRIVATE gallows_cli)

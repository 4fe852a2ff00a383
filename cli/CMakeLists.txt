find_package(Boost CONFIG REQUIRED COMPONENTS program_options)

add_subdirectory(report)

gallows_library(cli
  arguments.cpp commands.cpp console.cpp files.cpp grading.cpp help.cpp manifest.cpp options.cpp
  protocol.cpp publish.cpp
  audit.cpp check.cpp compare.cpp gen.cpp judge.cpp merge.cpp package.cpp stress.cpp suite.cpp
  test.cpp validate.cpp
  USES gallows_report gallows_package Boost::program_options)

add_executable(gallows main.cpp)
target_link_libraries(gallows PRIVATE gallows_cli)

add_executable(write-manual manual.cpp)
target_link_libraries(write-manual PRIVATE gallows_cli)
set(manual ${PROJECT_BINARY_DIR}/gallows.1 ${PROJECT_BINARY_DIR}/gallows.bash)
add_custom_command(OUTPUT ${manual} COMMAND write-manual DEPENDS write-manual
                   WORKING_DIRECTORY ${PROJECT_BINARY_DIR})
add_custom_target(manual ALL DEPENDS ${manual})

gallows_library(cli
  arguments.cpp campaigns.cpp checkpoint.cpp chosen_task.cpp class_outputs.cpp command.cpp config.cpp console.cpp
  feedback_folder.cpp fixes.cpp help.cpp judging.cpp options.cpp output.cpp private_folder.cpp protocol.cpp
  publish.cpp rehearsal.cpp replaceable.cpp seed.cpp setting.cpp task_options.cpp
  commands/audit.cpp commands/check.cpp commands/compare.cpp commands/fuzz.cpp commands/gen.cpp
  commands/grade.cpp commands/judge.cpp commands/merge.cpp commands/package.cpp commands/probe.cpp
  commands/statement.cpp commands/stress.cpp commands/suite.cpp commands/test.cpp
  commands/validate.cpp
  USES gallows_fix gallows_package gallows_report Boost::program_options)

add_executable(gallows main.cpp)
target_link_libraries(gallows PRIVATE gallows_cli)
gallows_precompile(gallows)

add_executable(write-manual manual.cpp)
target_link_libraries(write-manual PRIVATE gallows_cli)
gallows_precompile(write-manual)
set(manual ${PROJECT_BINARY_DIR}/gallows.1 ${PROJECT_BINARY_DIR}/gallows.bash)
add_custom_command(OUTPUT ${manual} COMMAND write-manual DEPENDS write-manual
                   WORKING_DIRECTORY ${PROJECT_BINARY_DIR})
add_custom_target(manual ALL DEPENDS ${manual})

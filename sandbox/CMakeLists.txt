gallows_library(lexer PORTABLE
  lexer.cpp
  USES gallows_portable)
if(GALLOWS_CORE_ONLY)
  return()
endif()

# Never instrumented, because a program inherits its supervisor's peak memory.
add_executable(supervisor
  supervisor/call_filter.cpp supervisor/confine.cpp supervisor/error_log.cpp supervisor/landlock.cpp
  supervisor/main.cpp supervisor/memory.cpp supervisor/process_tree.cpp supervisor/request.cpp)
set_target_properties(supervisor PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${CMAKE_CURRENT_BINARY_DIR}
                      UNITY_BUILD ON)
target_link_libraries(supervisor PRIVATE gallows_settings PkgConfig::seccomp)
# With fewer libraries to map, it starts and forks sooner.
target_link_options(supervisor PRIVATE -s -static-libstdc++ -static-libgcc -Wl,--as-needed)

# Never instrumented either, because it is loaded into programs that are not.
add_library(shim MODULE shim/shim.cpp)
set_target_properties(shim PROPERTIES PREFIX "" OUTPUT_NAME gallows-shim)
target_link_libraries(shim PRIVATE gallows_settings)
target_link_options(shim PRIVATE -s -Wl,--as-needed)

gallows_library(sandbox
  build.cpp class_file.cpp code.cpp compiler.cpp imports.cpp java.cpp languages.cpp process.cpp
  program.cpp sandbox.cpp source_text.cpp view.cpp
  USES gallows_system gallows_lexer)
gallows_embed(gallows_sandbox sandbox_files ${CMAKE_CURRENT_BINARY_DIR}/supervisor
              ${CMAKE_CURRENT_BINARY_DIR}/gallows-shim.so ${CMAKE_CURRENT_SOURCE_DIR}/start.py)
add_dependencies(gallows_sandbox shim supervisor)

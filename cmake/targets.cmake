# How every target in the project is declared.

add_library(gallows_settings INTERFACE)
target_include_directories(gallows_settings INTERFACE ${PROJECT_SOURCE_DIR})
target_compile_options(gallows_settings INTERFACE
  -Wall -Wextra -Wpedantic -Wshadow -Wconversion -Wno-sign-conversion
  # g++ 12 reports overlaps and sizes that cannot happen in std::string (GCC bug 105329).
  "$<$<CXX_COMPILER_ID:GNU>:-Wno-restrict;-Wno-stringop-overflow>"
  # In a unit of several sources, g++ takes each of them for a header.
  "$<$<CXX_COMPILER_ID:GNU>:-Wno-subobject-linkage;-Wunused-const-variable=2>"
  # clang 19 reports libstdc++ 12's own use of a deprecated function in std::stable_sort.
  $<$<CXX_COMPILER_ID:Clang>:-Wno-deprecated-declarations>)

if(CMAKE_CXX_COMPILER_ID STREQUAL "GNU" AND CMAKE_CXX_COMPILER_VERSION VERSION_GREATER_EQUAL 13)
  # It takes any returned reference to be into an argument, and misjudges vectors of one item.
  target_compile_options(gallows_settings INTERFACE -Wno-dangling-reference -Wno-array-bounds)
endif()

add_library(gallows_instrumented INTERFACE)
target_link_libraries(gallows_instrumented INTERFACE gallows_settings)
target_compile_options(gallows_instrumented INTERFACE ${GALLOWS_INSTRUMENT})
target_link_options(gallows_instrumented INTERFACE ${GALLOWS_INSTRUMENT})

# Reading these headers would otherwise be much of the work of compiling a library.
file(GENERATE OUTPUT empty.cpp CONTENT "")
add_library(gallows_common_headers OBJECT ${PROJECT_BINARY_DIR}/empty.cpp)
target_link_libraries(gallows_common_headers PRIVATE gallows_instrumented)
target_precompile_headers(gallows_common_headers PRIVATE
  <algorithm> <array> <bitset> <chrono> <filesystem> <functional> <future> <map> <memory> <optional>
  <set> <span> <sstream> <string> <vector>)
if(NOT GALLOWS_CORE_ONLY OR GALLOWS_ENGINE)
  target_precompile_headers(gallows_common_headers PRIVATE <fmt/format.h> <nlohmann/json.hpp>)
endif()

# gallows_precompile(TARGET) has a target use the precompiled header, and compile its sources as one
# unit. So two sources of a target cannot have private names in common.
function(gallows_precompile target)
  target_precompile_headers(${target} REUSE_FROM gallows_common_headers)
  set_target_properties(${target} PROPERTIES UNITY_BUILD ON UNITY_BUILD_BATCH_SIZE 0)
endfunction()

# gallows_library(NAME [CORE|PORTABLE] SOURCE... [USES TARGET...]) declares gallows_NAME. A CORE
# library needs only the standard library. A PORTABLE one needs only headers besides, so the page can
# link it. With GALLOWS_CORE_ONLY, any other is left out.
function(gallows_library name)
  cmake_parse_arguments(PARSE_ARGV 1 arg "CORE;PORTABLE" "" USES)
  if(GALLOWS_CORE_ONLY AND NOT arg_CORE AND NOT (arg_PORTABLE AND GALLOWS_ENGINE))
    return()
  endif()
  add_library(gallows_${name} STATIC ${arg_UNPARSED_ARGUMENTS})
  target_link_libraries(gallows_${name} PUBLIC gallows_instrumented ${arg_USES})
  gallows_precompile(gallows_${name})
endfunction()

# gallows_embed(TARGET FUNCTION FILE...) compiles files into a target, so that the binary needs no
# others. `const EmbeddedFiles& gallows::FUNCTION()` has each by its path from the project's root,
# or by its name if it is given here as an absolute path.
function(gallows_embed target function)
  set(source ${CMAKE_CURRENT_BINARY_DIR}/${function}.cpp)
  set(script ${PROJECT_SOURCE_DIR}/cmake/embed.cmake)
  set(files ${ARGN})
  list(TRANSFORM files PREPEND ${PROJECT_SOURCE_DIR}/ REGEX "^[^/]")
  add_custom_command(OUTPUT ${source} DEPENDS ${files} ${script} VERBATIM
    COMMAND ${CMAKE_COMMAND} -DROOT=${PROJECT_SOURCE_DIR} "-DFILES=${ARGN}" -DFUNCTION=${function}
            -DOUTPUT=${source} -P ${script})
  set_source_files_properties(${source} PROPERTIES COMPILE_OPTIONS -Wno-overlength-strings
                              SKIP_UNITY_BUILD_INCLUSION ON)
  target_sources(${target} PRIVATE ${source})
endfunction()

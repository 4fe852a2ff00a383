cmake_minimum_required(VERSION 3.25)

file(STRINGS support/version.hpp version_line REGEX "version = ")
string(REGEX MATCH "[0-9]+\\.[0-9]+\\.[0-9]+" version "${version_line}")
project(gallows VERSION ${version} LANGUAGES CXX
        DESCRIPTION "Judge, bug finder, grader and test data maker for programming contests")

option(GALLOWS_TESTS "Build the tests" OFF)
option(GALLOWS_FUZZ "Build the libFuzzer targets (needs clang)" OFF)
option(GALLOWS_CORE_ONLY "Build only what needs nothing but the standard library" OFF)
option(GALLOWS_STATIC "Link even the C library in, so that the binary runs on any Linux" OFF)
option(GALLOWS_ENGINE "Compile the page's engine, which only Emscripten can link" OFF)
set(GALLOWS_INSTRUMENT "" CACHE STRING "Sanitizer or coverage flags, as a list")

if(NOT CMAKE_BUILD_TYPE AND NOT CMAKE_CONFIGURATION_TYPES)
  set(CMAKE_BUILD_TYPE Release CACHE STRING "" FORCE)
endif()
set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_CXX_SCAN_FOR_MODULES OFF)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})

find_program(GALLOWS_CCACHE ccache)
if(GALLOWS_CCACHE AND NOT CMAKE_CXX_COMPILER_LAUNCHER)
  # ccache needs this leave to cache what uses a precompiled header.
  set(CMAKE_CXX_COMPILER_LAUNCHER
      env CCACHE_SLOPPINESS=pch_defines,time_macros,include_file_mtime,include_file_ctime
      ${GALLOWS_CCACHE})
  add_compile_options("$<$<CXX_COMPILER_ID:Clang>:SHELL:-Xclang -fno-pch-timestamp>")
endif()

include(GNUInstallDirs)
include(cmake/targets.cmake)
if(NOT GALLOWS_CORE_ONLY)
  include(cmake/dependencies.cmake)
endif()

foreach(folder support sandbox task judging explain grading reference generator checker hangman
               report)
  add_subdirectory(${folder})
endforeach()
if(NOT GALLOWS_CORE_ONLY)
  add_subdirectory(package)
  add_subdirectory(cli)
  include(cmake/packaging.cmake)
endif()
if(GALLOWS_ENGINE)
  add_subdirectory(web)
endif()
if(GALLOWS_TESTS)
  enable_testing()
  add_subdirectory(tests)
endif()
if(GALLOWS_TESTS OR GALLOWS_FUZZ)
  add_subdirectory(fuzz)
endif()

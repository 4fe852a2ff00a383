# How every target in the project is declared.

add_library(gallows_settings INTERFACE)
target_include_directories(gallows_settings INTERFACE ${PROJECT_SOURCE_DIR})
target_compile_options(gallows_settings INTERFACE
  -Wall -Wextra -Wpedantic -Wshadow -Wconversion -Wno-sign-conversion
  # g++ 12 reports overlaps that cannot happen in std::string's operator+ (GCC bug 105329).
  $<$<CXX_COMPILER_ID:GNU>:-Wno-restrict>)

add_library(gallows_instrumented INTERFACE)
target_link_libraries(gallows_instrumented INTERFACE gallows_settings)
target_compile_options(gallows_instrumented INTERFACE ${GALLOWS_INSTRUMENT})
target_link_options(gallows_instrumented INTERFACE ${GALLOWS_INSTRUMENT})

# gallows_library(NAME SOURCE... [USES TARGET...]) declares gallows_NAME.
function(gallows_library name)
  cmake_parse_arguments(PARSE_ARGV 1 arg "" "" USES)
  add_library(gallows_${name} STATIC ${arg_UNPARSED_ARGUMENTS})
  target_link_libraries(gallows_${name} PUBLIC gallows_instrumented ${arg_USES})
endfunction()

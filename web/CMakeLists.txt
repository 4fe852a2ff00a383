# The page's engine. Under any compiler but Emscripten's it is only compiled, for the linter.
add_library(gallows_engine OBJECT
  engine/audit.cpp engine/compare.cpp engine/data.cpp engine/host.cpp engine/main.cpp
  engine/pattern.cpp)
target_link_libraries(gallows_engine PUBLIC gallows_output gallows_suite)
target_precompile_headers(gallows_engine REUSE_FROM gallows_standard_headers)
if(NOT EMSCRIPTEN)
  return()
endif()

# What it takes from the folders that otherwise need compiled libraries.
set(shared
  checker/data/answer_file.cpp checker/data/audit.cpp checker/data/gathering.cpp
  checker/data/layout.cpp checker/data/manifest.cpp checker/data/naming.cpp
  checker/data/stated_rules.cpp
  checker/program/causes/cause.cpp checker/program/causes/features.cpp
  checker/program/causes/phrases.cpp checker/program/causes/sanitizer_report.cpp
  checker/program/causes/slips.cpp checker/program/causes/source_lines.cpp
  checker/program/causes/trace.cpp checker/program/causes/transcript.cpp
  checker/program/diagnosis.cpp checker/program/paste/alignment.cpp checker/program/paste/echo.cpp
  checker/program/paste/ending.cpp checker/program/paste/likely_causes.cpp
  checker/program/paste/pasted_output.cpp checker/program/paste/review.cpp
  checker/program/paste/wrong_pattern.cpp
  report/words/data.cpp report/words/rounds.cpp report/words/suite.cpp
  support/folders.cpp support/json.cpp support/printable.cpp support/unicode.cpp
  support/unpacked.cpp)
list(TRANSFORM shared PREPEND ${PROJECT_SOURCE_DIR}/)
target_sources(gallows_engine PRIVATE ${shared})

add_executable(engine)
target_link_libraries(engine PRIVATE gallows_engine)
set_target_properties(engine PROPERTIES SUFFIX .wasm)
target_link_options(engine PRIVATE
  --no-entry -sSTANDALONE_WASM -sEXPORTED_FUNCTIONS=_run_job -sALLOW_MEMORY_GROWTH -sSTACK_SIZE=1MB
  # conda-forge's binaryen is too old for what Emscripten does at -O2.
  -O1 -Wl,--strip-all)

# The page's engine. Under any compiler but Emscripten's it is only compiled, for the linter.
add_library(gallows_engine OBJECT
  engine/audit.cpp engine/compare.cpp engine/data.cpp engine/host.cpp engine/main.cpp
  engine/pattern.cpp)
target_link_libraries(gallows_engine PUBLIC gallows_data_words gallows_paste)
gallows_precompile(gallows_engine)
if(NOT EMSCRIPTEN)
  return()
endif()

add_executable(engine)
target_link_libraries(engine PRIVATE gallows_engine)
set_target_properties(engine PROPERTIES SUFFIX .wasm)
target_link_options(engine PRIVATE
  --no-entry -sSTANDALONE_WASM -sEXPORTED_FUNCTIONS=_run_job -sALLOW_MEMORY_GROWTH -sSTACK_SIZE=1MB
  # conda-forge's binaryen is too old for what Emscripten does at -O2.
  -O1 -Wl,--strip-all)

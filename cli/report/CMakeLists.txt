find_package(nlohmann_json REQUIRED)
find_package(pugixml REQUIRED)
find_path(MUSTACHE_INCLUDE_DIR kainjow/mustache.hpp REQUIRED)

gallows_library(report
  audit.cpp check.cpp comparison.cpp comparison_json.cpp coverage_grid.cpp findings.cpp html.cpp
  json.cpp junit.cpp rounds.cpp solutions.cpp solutions_json.cpp suite.cpp validation.cpp
  USES gallows_data gallows_judges gallows_program nlohmann_json::nlohmann_json
       pugixml::pugixml)
target_include_directories(gallows_report SYSTEM PRIVATE ${MUSTACHE_INCLUDE_DIR})

file(GLOB pages RELATIVE ${PROJECT_SOURCE_DIR} pages/*)
gallows_embed(gallows_report page_file ${pages})

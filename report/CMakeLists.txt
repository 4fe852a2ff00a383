pkg_check_modules(pugixml REQUIRED IMPORTED_TARGET pugixml)

gallows_library(report
  html.cpp identity.cpp json.cpp junit.cpp markdown.cpp page.cpp program_json.cpp read_back.cpp
  shards.cpp text.cpp
  class/csv.cpp class/feedback.cpp class/html.cpp class/json.cpp class/text.cpp
  words/campaign.cpp words/data.cpp words/findings.cpp words/judges.cpp words/programs.cpp
  words/marks.cpp words/review.cpp words/rounds.cpp words/suite.cpp
  USES gallows_class gallows_data gallows_judges gallows_fuzzing PkgConfig::pugixml)
gallows_embed(gallows_report page_files
  report/pages/audit.html report/pages/class.html report/pages/class.js
  report/pages/comparison.html report/pages/feedback.html report/pages/findings.html
  report/pages/frame.html report/pages/solutions.html report/pages/source.html
  report/pages/style.css)

if(GALLOWS_TESTS)
  add_executable(print-fault-page fault_page.cpp)
  target_link_libraries(print-fault-page PRIVATE gallows_report)
  add_custom_target(update-docs COMMAND print-fault-page > ${PROJECT_SOURCE_DIR}/docs/faults.md)
endif()

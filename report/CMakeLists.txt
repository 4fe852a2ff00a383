add_subdirectory(words)
if(GALLOWS_CORE_ONLY)
  return()
endif()

gallows_library(report
  class_csv.cpp class_html.cpp class_json.cpp class_text.cpp feedback.cpp html.cpp identity.cpp
  json.cpp junit.cpp markdown.cpp page.cpp program_json.cpp read_back.cpp shards.cpp text.cpp
  USES gallows_words PkgConfig::pugixml)
gallows_embed(gallows_report page_files
  report/pages/audit.html report/pages/class.html report/pages/class.js
  report/pages/comparison.html report/pages/feedback.html report/pages/findings.html
  report/pages/frame.html report/pages/solutions.html report/pages/source.html
  report/pages/style.css report/pages/task_audit.html)

if(GALLOWS_TESTS)
  add_executable(print-fault-page fault_page.cpp)
  target_link_libraries(print-fault-page PRIVATE gallows_report)
  add_custom_target(update-docs COMMAND print-fault-page > ${PROJECT_SOURCE_DIR}/docs/faults.md)
endif()

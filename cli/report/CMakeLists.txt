find_package(nlohmann_json REQUIRED)
find_package(pugixml REQUIRED)

gallows_library(report
  check.cpp comparison.cpp json.cpp junit.cpp printable.cpp validation.cpp
  USES gallows_checker gallows_output Boost::headers fmt::fmt nlohmann_json::nlohmann_json
       pugixml::pugixml)

gallows_library(package
  caps.cpp dmoj.cpp flat.cpp formats.cpp fps.cpp hydro.cpp kattis.cpp kattis_data.cpp markup.cpp
  problem.cpp sources.cpp statement.cpp zerojudge.cpp
  USES gallows_output gallows_suite gallows_system PkgConfig::pugixml PkgConfig::yaml)

gallows_embed(gallows_package template_files
  package/templates/frame.html package/templates/frame.md package/templates/handout.tex
  package/templates/hydro.md package/templates/kattis.tex
  package/templates/statement.en.mustache package/templates/statement.zh-TW.mustache)

# What the programs of a package are amalgamated from, and its accepted solutions. A program that
# includes a file which is not listed here is an error.
gallows_embed(gallows_package source_files
  support/error.hpp
  support/reader.hpp support/reader.cpp
  support/stream.hpp support/stream.cpp
  support/text.hpp support/text.cpp
  reference/batch.hpp reference/batch.cpp
  reference/bitmask_judge.hpp
  reference/clean_lines.hpp reference/clean_lines_scalar.cpp
  reference/flaws.hpp reference/flaws.cpp
  reference/game.hpp
  reference/groups.hpp reference/groups.cpp
  reference/letters.hpp
  reference/rules.hpp
  reference/scanner.hpp reference/scanner.cpp
  reference/tokens.hpp reference/tokens.cpp
  reference/validator.hpp reference/validator.cpp
  reference/faults/behaviour.hpp
  reference/faults/faulty_judge.hpp
  reference/faults/player.hpp reference/faults/player.cpp
  reference/faults/printer.hpp reference/faults/printer.cpp
  checker/output/validator_protocols.hpp checker/output/validator_protocols.cpp
  package/programs/checker.hpp package/programs/checker_dmoj.cpp package/programs/checker_fps.cpp
  package/programs/checker_hydro.cpp package/programs/checker_kattis.cpp
  package/programs/checker_zerojudge.cpp
  package/programs/validator.cpp package/programs/wrong_solution.cpp
  examples/AC/Hangman.java examples/AC/sets.cpp examples/AC/sets.py)

if(GALLOWS_TESTS)
  # Compiled here only so that warnings and lint reach them.
  file(GLOB programs programs/*.cpp ../examples/*/*.cpp)
  add_library(gallows_programs OBJECT ${programs}
    ../reference/batch_judge_scalar.cpp ../reference/clean_lines_scalar.cpp)
  target_link_libraries(gallows_programs PRIVATE gallows_settings)
  set_target_properties(gallows_programs PROPERTIES CXX_STANDARD 17)
endif()

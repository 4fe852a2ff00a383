gallows_library(mutants
  driver.cpp mutants.cpp schema.cpp
  USES gallows_edits gallows_judging)
gallows_embed(gallows_mutants driver_files
  explain/mutants/MutantDriver.java explain/mutants/mutant_driver.py)

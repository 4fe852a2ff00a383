gallows_library(user_task
  batches.cpp checker.cpp generator.cpp hooks.cpp jury_program.cpp shrinker.cpp solutions.cpp
  user_task.cpp validators.cpp
  USES gallows_task_files gallows_tape)
gallows_embed(gallows_user_task hook_files
  task/user/hook/engines.cpp task/user/hook/runner.py task/user/hook/tape.h)

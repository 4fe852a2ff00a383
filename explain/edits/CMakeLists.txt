gallows_library(edits
  code_tokens.cpp conditions.cpp declarations.cpp diff.cpp edit.cpp editor.cpp expressions.cpp
  outline.cpp printing.cpp rewrites.cpp statements.cpp table.cpp variables.cpp
  USES gallows_lexer gallows_portable gallows_task)

# Run by gallows_embed, with ROOT, FILES, FUNCTION and OUTPUT set: writes a source file that holds
# the files' bytes.

set(rows "")
foreach(path IN LISTS FILES)
  cmake_path(ABSOLUTE_PATH path BASE_DIRECTORY ${ROOT} OUTPUT_VARIABLE file)
  file(READ ${file} hex HEX)
  file(SIZE ${file} size)
  string(REGEX REPLACE "(..)" "\\\\x\\1" bytes "${hex}")
  if(IS_ABSOLUTE ${path})
    cmake_path(GET path FILENAME path)
  endif()
  string(APPEND rows "    {\"${path}\", {\"${bytes}\", ${size}}},\n")
endforeach()

file(WRITE ${OUTPUT} "#include \"support/embedded.hpp\"
namespace gallows {
const EmbeddedFiles& ${FUNCTION}() {
  static const EmbeddedFiles files{{
${rows}  }};
  return files;
}
}
")

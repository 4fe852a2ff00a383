gallows_library(support CORE
  blob.cpp reader.cpp stream.cpp text.cpp)

gallows_library(portable PORTABLE
  folders.cpp json.cpp unicode.cpp unpacked.cpp
  USES gallows_support)
if(GALLOWS_CORE_ONLY)
  return()
endif()
# The page has the browser's regular expressions in place of RE2.
target_sources(gallows_portable PRIVATE pattern.cpp)
target_link_libraries(gallows_portable PUBLIC ${fmt} PRIVATE PkgConfig::re2)

gallows_library(system
  archive.cpp case_fold.cpp csv.cpp descriptor.cpp encoding.cpp html_text.cpp input_file.cpp
  interrupt.cpp output_file.cpp sha256.cpp spool.cpp template.cpp workspace.cpp zip.cpp
  USES gallows_portable ${CSV_LIBRARY} PkgConfig::gumbo PkgConfig::libarchive PkgConfig::minizip
       PkgConfig::nettle PkgConfig::utf8proc Threads::Threads)
target_include_directories(gallows_system SYSTEM PUBLIC ${MUSTACHE_INCLUDE_DIR})
if(GALLOWS_STATIC)
  # glibc's iconv loads the host's modules, and crashes if they are another release's. GNU libiconv,
  # which scripts/install-tools fetches, has its tables built in.
  set(iconv ${PROJECT_SOURCE_DIR}/build/tools/iconv)
  set_source_files_properties(encoding.cpp PROPERTIES INCLUDE_DIRECTORIES ${iconv}/include
                              SKIP_UNITY_BUILD_INCLUSION ON SKIP_PRECOMPILE_HEADERS ON)
  target_link_libraries(gallows_system PRIVATE ${iconv}/lib/libiconv.a)
endif()

# What needs the standard library alone, so that packages and fuzz targets can carry it.
gallows_library(support blob.cpp reader.cpp stream.cpp text.cpp)
if(GALLOWS_CORE_ONLY)
  return()
endif()

find_package(Boost CONFIG REQUIRED)
find_package(fmt REQUIRED)
find_package(nlohmann_json REQUIRED)
find_package(Threads REQUIRED)
find_path(MUSTACHE_INCLUDE_DIR kainjow/mustache.hpp REQUIRED)
find_library(CSV_LIBRARY csv REQUIRED)
pkg_check_modules(gumbo REQUIRED IMPORTED_TARGET gumbo)
pkg_check_modules(libarchive REQUIRED IMPORTED_TARGET libarchive)
pkg_check_modules(minizip REQUIRED IMPORTED_TARGET minizip)
pkg_check_modules(nettle REQUIRED IMPORTED_TARGET nettle)
pkg_check_modules(re2 REQUIRED IMPORTED_TARGET re2)
pkg_check_modules(utf8proc REQUIRED IMPORTED_TARGET libutf8proc)
# Some releases of RE2 ask for an older standard than ours.
set_property(TARGET PkgConfig::re2 PROPERTY INTERFACE_COMPILE_OPTIONS "")

set(fmt fmt::fmt)
if(GALLOWS_STATIC)
  # Debian has no static library of fmt.
  set(fmt fmt::fmt-header-only)
  target_link_libraries(PkgConfig::libarchive INTERFACE acl bz2 lz4 lzma nettle z zstd)
  target_link_libraries(PkgConfig::minizip INTERFACE z)
endif()

gallows_library(system
  archive.cpp case_fold.cpp csv.cpp descriptor.cpp encoding.cpp folders.cpp html_text.cpp
  input_file.cpp interrupt.cpp json.cpp output_file.cpp pattern.cpp printable.cpp sha256.cpp
  spool.cpp template.cpp unicode.cpp unpacked.cpp workspace.cpp zip.cpp
  USES gallows_support Boost::headers ${CSV_LIBRARY} ${fmt} nlohmann_json::nlohmann_json
       PkgConfig::gumbo PkgConfig::libarchive PkgConfig::minizip PkgConfig::nettle PkgConfig::re2
       PkgConfig::utf8proc Threads::Threads)
target_include_directories(gallows_system SYSTEM PUBLIC ${MUSTACHE_INCLUDE_DIR})
if(GALLOWS_STATIC)
  # glibc's iconv loads the host's modules, and crashes if they are another release's. GNU libiconv,
  # which scripts/install-tools fetches, has its tables built in.
  set(iconv ${PROJECT_SOURCE_DIR}/build/tools/iconv)
  set_source_files_properties(encoding.cpp PROPERTIES INCLUDE_DIRECTORIES ${iconv}/include)
  target_link_libraries(gallows_system PRIVATE ${iconv}/lib/libiconv.a)
endif()

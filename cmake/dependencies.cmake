# The libraries that Gallows is built on. scripts/install-packages has their Debian packages.

find_package(PkgConfig REQUIRED)
find_package(Boost CONFIG REQUIRED COMPONENTS program_options)
find_package(fmt REQUIRED)
find_package(hwy REQUIRED)
find_package(nlohmann_json REQUIRED)
find_package(Threads REQUIRED)
find_path(MUSTACHE_INCLUDE_DIR kainjow/mustache.hpp REQUIRED)
find_library(CSV_LIBRARY csv REQUIRED)
pkg_check_modules(gumbo REQUIRED IMPORTED_TARGET gumbo)
pkg_check_modules(libarchive REQUIRED IMPORTED_TARGET libarchive)
pkg_check_modules(minizip REQUIRED IMPORTED_TARGET minizip)
pkg_check_modules(nettle REQUIRED IMPORTED_TARGET nettle)
pkg_check_modules(pugixml REQUIRED IMPORTED_TARGET pugixml)
pkg_check_modules(re2 REQUIRED IMPORTED_TARGET re2)
pkg_check_modules(seccomp REQUIRED IMPORTED_TARGET libseccomp)
pkg_check_modules(utf8proc REQUIRED IMPORTED_TARGET libutf8proc)
pkg_check_modules(yaml REQUIRED IMPORTED_TARGET yaml-cpp)
# Some releases of RE2 ask for an older standard than ours.
set_property(TARGET PkgConfig::re2 PROPERTY INTERFACE_COMPILE_OPTIONS "")

set(fmt fmt::fmt)
if(GALLOWS_STATIC)
  # Debian has no static library of fmt.
  set(fmt fmt::fmt-header-only)
  target_link_libraries(PkgConfig::libarchive INTERFACE acl bz2 lz4 lzma nettle z zstd)
  target_link_libraries(PkgConfig::minizip INTERFACE z)
endif()

# Every library shares one precompiled header, and so needs the same flags for these.
target_link_libraries(gallows_instrumented INTERFACE Boost::headers nlohmann_json::nlohmann_json)
target_compile_definitions(gallows_instrumented INTERFACE
  $<TARGET_PROPERTY:${fmt},INTERFACE_COMPILE_DEFINITIONS>)

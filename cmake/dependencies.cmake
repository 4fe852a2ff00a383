# The libraries that Gallows is built on. scripts/install-packages has their Debian packages.

# To load two dozen shared libraries takes several times as long as to judge a small file, and a
# stress loop or an online judge pays that on every call. So each is linked in, where the system has
# an archive of it. The builds that only test Gallows link faster without.
if(CMAKE_BUILD_TYPE STREQUAL "Release")
  set(links_archives ON)
  set(CMAKE_FIND_LIBRARY_SUFFIXES .a .so)
  set(Boost_USE_STATIC_LIBS ON)
endif()
if(GALLOWS_STATIC)
  string(APPEND CMAKE_EXE_LINKER_FLAGS " -static")
endif()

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
if(links_archives)
  # Debian has no static library of fmt.
  set(fmt fmt::fmt-header-only)
  # An archive does not bring along the libraries that it needs.
  if(libarchive_LINK_LIBRARIES MATCHES "\\.a$")
    foreach(name acl bz2 lz4 lzma nettle z zstd)
      find_library(${name}_LIBRARY ${name} REQUIRED)
      target_link_libraries(PkgConfig::libarchive INTERFACE ${${name}_LIBRARY})
    endforeach()
  endif()
  find_library(z_LIBRARY z REQUIRED)
  target_link_libraries(PkgConfig::minizip INTERFACE ${z_LIBRARY})
  target_link_options(gallows_instrumented INTERFACE -static-libstdc++ -static-libgcc)
endif()

# Every library shares one precompiled header, and so needs the same flags for these.
target_link_libraries(gallows_instrumented INTERFACE Boost::headers nlohmann_json::nlohmann_json)
target_compile_definitions(gallows_instrumented INTERFACE
  $<TARGET_PROPERTY:${fmt},INTERFACE_COMPILE_DEFINITIONS>)

cmake_minimum_required(VERSION 3.25)

file(READ package.json package)
string(JSON version GET "${package}" version)
project(mircause VERSION ${version} LANGUAGES CXX)

set(MIRCAUSE_CHECKS "" CACHE STRING "sanitized: build the tests; fuzz: build the fuzzers; empty: the library alone")
set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_SCAN_FOR_MODULES OFF)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)

# No fused multiply-add: one seed must give one answer everywhere.
add_compile_options(-Wall -Wextra -Wno-missing-field-initializers -ffp-contract=off)
if(EMSCRIPTEN)
  # SSE turns on Eigen's packets.
  add_compile_options(-msimd128 -msse4.2 -fwasm-exceptions)
elseif(CMAKE_SYSTEM_PROCESSOR MATCHES "x86_64|AMD64")
  add_compile_options(-msse4.2)
endif()

if(MIRCAUSE_CHECKS)
  add_compile_options(-O1 -fsanitize=address,undefined -fno-sanitize-recover=all)
  add_link_options(-fsanitize=address,undefined -fuse-ld=lld)
  if(MIRCAUSE_CHECKS STREQUAL "fuzz")
    add_compile_options(-fsanitize=fuzzer-no-link)
  endif()
elseif(NOT CMAKE_BUILD_TYPE)
  set(CMAKE_BUILD_TYPE Release)
endif()

add_subdirectory(core)
if(EMSCRIPTEN)
  add_subdirectory(wasm)
elseif(MIRCAUSE_CHECKS STREQUAL "sanitized")
  add_subdirectory(tests/core)
elseif(MIRCAUSE_CHECKS STREQUAL "fuzz")
  add_subdirectory(tests/fuzz)
endif()

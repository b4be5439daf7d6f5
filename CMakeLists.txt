cmake_minimum_required(VERSION 4.4)
project(detect VERSION 1.1.0 DESCRIPTION "Face and object detector for the command line" LANGUAGES C CXX)

option(DETECT_TESTS "Build the tests, and offer the target `benchmark`" OFF)
option(DETECT_FUZZ "Build the fuzzers; this needs clang" OFF)
option(DETECT_WERROR "Treat compiler warnings as errors" OFF)
option(CMAKE_UNITY_BUILD "Compile each group of modules as one translation unit" ON)
set(DETECT_SANITIZE "" CACHE STRING "Sanitizers to build with, such as address,undefined")

if(CMAKE_CXX_COMPILER_ID STREQUAL GNU AND CMAKE_CXX_COMPILER_VERSION VERSION_LESS 13)
  message(FATAL_ERROR "detect requires GCC 13 or later, and ${CMAKE_CXX_COMPILER} is ${CMAKE_CXX_COMPILER_VERSION}. "
    "Install GCC 16 from conda-forge, as \"Toolchain\" in docs/install.md describes, and delete "
    "${CMAKE_BINARY_DIR}/CMakeCache.txt.")
endif()

if(PROJECT_IS_TOP_LEVEL AND NOT CMAKE_BUILD_TYPE)
  set(CMAKE_BUILD_TYPE Release CACHE STRING "Build type" FORCE)
endif()
set(CMAKE_CXX_STANDARD 23)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_CXX_SCAN_FOR_MODULES OFF)
if(PROJECT_IS_TOP_LEVEL)
  set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
endif()
set(CMAKE_POSITION_INDEPENDENT_CODE ON)
set(CMAKE_CXX_VISIBILITY_PRESET hidden)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})

# A fused multiply-add rounds once where the specification rounds twice, and would change the boxes.
add_compile_options(-ffp-contract=off -fno-math-errno -Wall -Wextra -Wpedantic -Wshadow
                    -Wno-missing-field-initializers)
if(DETECT_WERROR)
  add_compile_options(-Werror)
endif()
if(DETECT_FUZZ)
  set(DETECT_SANITIZE fuzzer-no-link,address,undefined)
  add_compile_options(-O1)
endif()
if(DETECT_SANITIZE)
  add_compile_options(-fsanitize=${DETECT_SANITIZE} -fno-sanitize-recover=all -g1 -fno-omit-frame-pointer)
  add_link_options(-fsanitize=${DETECT_SANITIZE})
endif()

include(cmake/Embed.cmake)
include(cmake/Sources.cmake)
find_package(PkgConfig REQUIRED)
find_package(Threads REQUIRED)

add_library(detect_precompiled STATIC cmake/format_instance.cpp)
target_include_directories(detect_precompiled PRIVATE .)
target_precompile_headers(detect_precompiled PRIVATE <cmake/precompiled.hpp>)

add_subdirectory(core)
add_subdirectory(cl)
add_subdirectory(engine)
# A project that embeds this one wants only the library.
if(PROJECT_IS_TOP_LEVEL OR DETECT_TESTS OR DETECT_FUZZ)
  add_subdirectory(app)
endif()

if(DETECT_TESTS)
  enable_testing()
  add_subdirectory(test)
endif()
if(DETECT_TESTS OR DETECT_FUZZ)
  add_subdirectory(test/fuzz)
endif()
add_subdirectory(api)  # After the tests, to which it adds its own.
if(PROJECT_IS_TOP_LEVEL)
  add_subdirectory(packaging)
endif()

# detect_add_sources(TARGET GROUP SOURCE...) compiles the sources into TARGET as one translation unit, unless
# CMAKE_UNITY_BUILD is off. That parses the libraries' headers and instantiates their templates once for each
# group. File-local names must therefore be unique within a group.
function(detect_add_sources target group)
  target_sources(${target} PRIVATE ${ARGN})
  string(MAKE_C_IDENTIFIER ${group} group)
  set_source_files_properties(${ARGN} TARGET_DIRECTORY ${target} PROPERTIES UNITY_GROUP ${group})
  set_target_properties(${target} PROPERTIES UNITY_BUILD_MODE GROUP UNITY_BUILD_RELOCATABLE ON)
endfunction()

# detect_add_modules(TARGET DIRECTORY... [GROUP NAME] [EXCLUDE REGEX]) adds the .cpp files in and below each
# directory, except those whose path matches REGEX. Each directory is one group, unless GROUP joins them.
function(detect_add_modules target)
  cmake_parse_arguments(PARSE_ARGV 1 argument "" "GROUP;EXCLUDE" "")
  foreach(directory IN LISTS argument_UNPARSED_ARGUMENTS)
    file(GLOB_RECURSE sources CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} ${directory}/*.cpp)
    if(argument_EXCLUDE)
      list(FILTER sources EXCLUDE REGEX ${argument_EXCLUDE})
    endif()
    set(group ${directory})
    if(argument_GROUP)
      set(group ${argument_GROUP})
    endif()
    if(sources)
      detect_add_sources(${target} ${group} ${sources})
    endif()
  endforeach()
endfunction()

# detect_use_precompiled_header(TARGET...) shares the header that detect_precompiled builds. It is valid only
# for position-independent, optimized code, so executables and the tests do not use it.
function(detect_use_precompiled_header)
  foreach(target IN LISTS ARGN)
    target_precompile_headers(${target} REUSE_FROM detect_precompiled)
  endforeach()
endfunction()

# detect_mark_highway_sources(SOURCE...): each includes itself once for each instruction set, so it cannot join a
# group. The code keeps vectors in arrays, which the targets with scalable vectors do not allow.
function(detect_mark_highway_sources)
  set_source_files_properties(${ARGN} PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON SKIP_PRECOMPILE_HEADERS ON
    COMPILE_OPTIONS $<$<CONFIG:Release>:-O3> COMPILE_DEFINITIONS
    "HWY_DISABLED_TARGETS=(HWY_SVE|HWY_SVE2|HWY_SVE_256|HWY_SVE2_128|HWY_RVV)")
endfunction()

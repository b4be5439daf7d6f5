find_package(Catch2 REQUIRED)

# Debian ships OpenCV's CMake files only with all of OpenCV, so its four modules are found one by one.
find_path(opencv_headers opencv2/objdetect.hpp PATH_SUFFIXES opencv4)
foreach(module core imgproc imgcodecs objdetect)
  find_library(opencv_${module} opencv_${module})
endforeach()
if(opencv_headers AND opencv_imgcodecs AND opencv_objdetect)
  add_library(opencv INTERFACE)
  target_include_directories(opencv SYSTEM INTERFACE ${opencv_headers})
  target_link_libraries(opencv INTERFACE ${opencv_core} ${opencv_imgproc} ${opencv_objdetect})
endif()

# The tests' own code is not what takes their time; optimising it would double the build's.
add_compile_options(-O0)

add_library(detect_test_support STATIC)
detect_add_modules(detect_test_support support)
target_precompile_headers(detect_test_support PRIVATE <cmake/precompiled.hpp> <test/support/catch.hpp>)
set_source_files_properties(support/main.cpp PROPERTIES SKIP_PRECOMPILE_HEADERS ON)
set_source_files_properties(support/main.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
target_link_libraries(detect_test_support PUBLIC detect_engine detect_cl_train detect_train Catch2::Catch2 PkgConfig::hwy)
set_source_files_properties(support/fixtures.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON SKIP_PRECOMPILE_HEADERS ON
                            COMPILE_DEFINITIONS DETECT_SOURCE_DIR="${PROJECT_SOURCE_DIR}")

add_executable(unit_tests)
file(GLOB_RECURSE unit_sources CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} unit/*.cpp)
foreach(source IN LISTS unit_sources)
  cmake_path(GET source PARENT_PATH directory)
  detect_add_sources(unit_tests ${directory} ${source})
endforeach()
target_precompile_headers(unit_tests REUSE_FROM detect_test_support)
set_target_properties(unit_tests PROPERTIES POSITION_INDEPENDENT_CODE OFF)
target_compile_options(unit_tests PRIVATE -fPIC)  # As the precompiled header.
target_link_libraries(unit_tests PRIVATE detect_test_support detect_app)

if(TARGET opencv)
  add_executable(oracle_tests)
  detect_add_modules(oracle_tests oracle)
  target_link_libraries(oracle_tests PRIVATE detect_test_support opencv ${opencv_imgcodecs})

  add_executable(benchmark EXCLUDE_FROM_ALL)
  detect_add_modules(benchmark benchmark EXCLUDE "labels/|training/")
  # The rest of the tests' support would bring in Catch's main().
  target_sources(benchmark PRIVATE support/fixtures.cpp)
  target_link_libraries(benchmark PRIVATE detect_app opencv PkgConfig::hwy)
  target_compile_options(benchmark PRIVATE -O2)
  add_dependencies(benchmark detect)
endif()

add_executable(labels_benchmark EXCLUDE_FROM_ALL benchmark/labels/main.cpp)
target_link_libraries(labels_benchmark PRIVATE detect_pipeline)
target_compile_options(labels_benchmark PRIVATE -O2)

add_executable(training_benchmark EXCLUDE_FROM_ALL benchmark/training/main.cpp)
target_link_libraries(training_benchmark PRIVATE detect_cl_train)
target_compile_options(training_benchmark PRIVATE -O2)

# detect_test(NAME COST COMMAND...). Tests start in the order of their cost, in rough seconds.
function(detect_test name cost)
  add_test(NAME ${name} COMMAND ${PROJECT_SOURCE_DIR}/test/harness/run-or-skip.sh ${ARGN})
  set_tests_properties(${name} PROPERTIES SKIP_RETURN_CODE 77 COST ${cost} TIMEOUT 1200
    ENVIRONMENT "DETECT=$<TARGET_FILE:detect>;PYTHONDONTWRITEBYTECODE=1")
endfunction()

detect_test(unit 30 $<TARGET_FILE:unit_tests> "~[opencl]~[.]")
detect_test(opencl 100 $<TARGET_FILE:unit_tests> "[opencl]~[.]")
detect_test(oracle 30 ${PROJECT_BINARY_DIR}/oracle_tests)
# Debian 13 has no Oclgrind, so this one may be skipped even with CI=true.
add_test(NAME oclgrind COMMAND ${CMAKE_CURRENT_SOURCE_DIR}/harness/oclgrind.sh $<TARGET_FILE:unit_tests> "[oclgrind]")
set_tests_properties(oclgrind PROPERTIES SKIP_RETURN_CODE 77 COST 60 TIMEOUT 1200)
# PoCL would compile each kernel again for its group size, which is half of this test's time. The others leave it be.
set_property(TEST opencl APPEND PROPERTY ENVIRONMENT POCL_WORK_GROUP_SPECIALIZATION=0)
# With only two threads, PoCL seldom has more than two kernels under way, and races between queues stay hidden.
set_property(TEST opencl APPEND PROPERTY ENVIRONMENT POCL_MAX_PTHREAD_COUNT=8)

# Debian's name for it comes first, since that one sees Debian's Python packages.
find_program(DETECT_PYTEST NAMES pytest-3 pytest)
file(GLOB integration_tests CONFIGURE_DEPENDS integration/test_*.py)
foreach(file IN LISTS integration_tests)
  string(REGEX REPLACE ".*/test_(.*)\\.py" "integration.\\1" name ${file})
  detect_test(${name} 10 ${DETECT_PYTEST} ${file})
endforeach()

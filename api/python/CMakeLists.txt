# The Python package. It is put together in build/python, and the component `python` installs it from there.
find_package(Python 3.11 QUIET COMPONENTS Interpreter Development.Module)
if(Python_FOUND)
  set(PYBIND11_NOPYTHON ON)  # Only its headers.
  find_package(pybind11 2.10 QUIET CONFIG HINTS ${Python_SITELIB}/pybind11)
endif()
include(CMakeDependentOption)
# Python cannot load a module that needs a sanitizer's run time.
cmake_dependent_option(DETECT_PYTHON "Build the Python package" ON "pybind11_FOUND;NOT DETECT_SANITIZE" OFF)
message(STATUS "Python package: ${DETECT_PYTHON}")
if(NOT DETECT_PYTHON)
  return()
endif()

set(package ${PROJECT_BINARY_DIR}/python/detect)

Python_add_library(detect_python MODULE WITH_SOABI ../input_planes.cpp)
detect_add_modules(detect_python .)
target_link_libraries(detect_python PRIVATE detect_engine detect_codec pybind11::pybind11_headers)
target_compile_definitions(detect_python PRIVATE DETECT_VERSION="${PROJECT_VERSION}")
target_link_options(detect_python PRIVATE LINKER:--as-needed LINKER:--exclude-libs,ALL)
set_target_properties(detect_python PROPERTIES OUTPUT_NAME _native LIBRARY_OUTPUT_DIRECTORY ${package})
install(TARGETS detect_python detect DESTINATION detect COMPONENT python EXCLUDE_FROM_ALL)

# add_to_package(FILE FOLDER NAME) links to the file, so that an edit needs no build, and installs a copy.
function(add_to_package file folder name)
  file(MAKE_DIRECTORY ${package}/${folder})
  file(CREATE_LINK ${file} ${package}/${folder}/${name} SYMBOLIC)
  install(FILES ${file} DESTINATION detect/${folder} RENAME ${name} COMPONENT python EXCLUDE_FROM_ALL)
endfunction()

# add_all_to_package(FOLDER PATTERN...)
function(add_all_to_package folder)
  file(GLOB files CONFIGURE_DEPENDS ${ARGN})
  foreach(file IN LISTS files)
    cmake_path(GET file FILENAME name)
    add_to_package(${file} ${folder} ${name})
  endforeach()
endfunction()

set(cascades ${PROJECT_SOURCE_DIR}/cascades)
add_all_to_package(. detect/*.py detect/*.pyi detect/py.typed)
add_all_to_package(data detect/data/*.py ${cascades}/*.xml)
# Later versions of cv2 spell this one so.
add_to_package(${cascades}/haarcascade_licence_plate_rus_16stages.xml data haarcascade_license_plate_rus_16stages.xml)

# `train` and `evaluate` run the program.
file(CREATE_LINK ${PROJECT_BINARY_DIR}/detect ${package}/detect SYMBOLIC)
add_dependencies(detect_python detect)

# What `cmake --install` puts where, and the packages that `cpack` makes of it.
include(GNUInstallDirs)
set(CMAKE_INSTALL_DEFAULT_COMPONENT_NAME program)

install(TARGETS detect)
install(DIRECTORY ../cascades DESTINATION ${CMAKE_INSTALL_DATADIR}/detect)
install(FILES ../docs/record.schema.json DESTINATION ${CMAKE_INSTALL_DATADIR}/detect)
install(FILES ../LICENSE TYPE DOC)
install(FILES ../CHANGELOG.md TYPE DOC)
install(DIRECTORY ../docs/ TYPE DOC FILES_MATCHING PATTERN *.md PATTERN *.svg PATTERN *.jpg)

add_executable(describe EXCLUDE_FROM_ALL describe.cpp completions.cpp man_page.cpp)
target_link_libraries(describe PRIVATE detect_app)
target_compile_options(describe PRIVATE -O0)

# describe(KIND TEMPLATE NAME FOLDER) fills in a template from the program's own options, and installs it.
function(describe kind template name folder)
  set(output ${CMAKE_CURRENT_BINARY_DIR}/generated.${kind})
  add_custom_command(OUTPUT ${output} COMMAND describe ${kind} ${CMAKE_CURRENT_SOURCE_DIR}/${template} ${output}
                     DEPENDS describe ${template} VERBATIM)
  add_custom_target(describe_${kind} ALL DEPENDS ${output})
  install(FILES ${output} DESTINATION ${folder} RENAME ${name})
endfunction()

if(CMAKE_CROSSCOMPILING AND NOT CMAKE_CROSSCOMPILING_EMULATOR)
  message(WARNING "A cross build makes the man page and the completions only with CMAKE_CROSSCOMPILING_EMULATOR.")
else()
  describe(man detect.1.in detect.1 ${CMAKE_INSTALL_MANDIR}/man1)
  describe(bash detect.bash detect ${CMAKE_INSTALL_DATADIR}/bash-completion/completions)
  describe(zsh detect.zsh _detect ${CMAKE_INSTALL_DATADIR}/zsh/site-functions)
endif()

# write_notices(FILE PACKAGE...) joins our licence, the cascades', and those of the Debian packages whose code is
# compiled in.
function(write_notices file)
  file(READ ../LICENSE text)
  list(TRANSFORM ARGN REPLACE "(.+)" "/usr/share/doc/\\1/copyright")
  file(GLOB notices ${PROJECT_SOURCE_DIR}/cascades/LICENSE ${PROJECT_SOURCE_DIR}/cascades/NOTICE ${ARGN})
  foreach(notice IN LISTS notices)
    cmake_path(GET notice PARENT_PATH folder)
    cmake_path(GET folder FILENAME part)
    file(READ ${notice} terms)
    string(APPEND text "\n\n==== ${part} ====\n\n${terms}")
  endforeach()
  file(WRITE ${CMAKE_CURRENT_BINARY_DIR}/notices/${file} "${text}")
endfunction()

set(in_library libhwy-dev nlohmann-json3-dev opencl-clhpp-headers)
set(in_program libeigen3-dev ${in_library} libcli11-dev libstb-dev libyaml-cpp-dev)
write_notices(development)
write_notices(library ${in_library})
write_notices(program ${in_program})
write_notices(python ${in_program} pybind11-dev)

include(Packages.cmake)

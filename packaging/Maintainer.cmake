# CPack runs this first. A .deb must name a maintainer, and that is whoever makes it.
function(output_of variable)
  execute_process(COMMAND ${ARGN} OUTPUT_VARIABLE output OUTPUT_STRIP_TRAILING_WHITESPACE ERROR_QUIET
                  WORKING_DIRECTORY ${CMAKE_CURRENT_LIST_DIR})
  set(${variable} "${output}" PARENT_SCOPE)
endfunction()

# first_of(VARIABLE VALUE...) takes the first that is not empty.
function(first_of variable)
  set(values ${ARGN})
  list(GET values 0 first)
  set(${variable} "${first}" PARENT_SCOPE)
endfunction()

if(DEFINED ENV{DEBEMAIL} OR NOT CPACK_PACKAGE_CONTACT)
  output_of(git_name git config user.name)
  output_of(git_address git config user.email)
  output_of(login id -un)
  cmake_host_system_information(RESULT host QUERY HOSTNAME)
  first_of(name "$ENV{DEBFULLNAME}" "${git_name}" "${login}")
  first_of(address "$ENV{DEBEMAIL}" "${git_address}" "${login}@${host}")
  if(address MATCHES "<")  # Debian's tools allow the name in DEBEMAIL too.
    set(CPACK_PACKAGE_CONTACT "${address}")
  else()
    set(CPACK_PACKAGE_CONTACT "${name} <${address}>")
  endif()
endif()

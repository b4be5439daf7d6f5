# CPack runs this on the installed trees, just before it packs them.
function(add_notices component doc)
  file(REMOVE ${doc}/LICENSE)
  configure_file(${CPACK_DETECT_NOTICES}/${component} ${doc}/copyright COPYONLY NO_SOURCE_PERMISSIONS)
endfunction()

if(NOT CPACK_GENERATOR STREQUAL "DEB")
  add_notices(program ${CPACK_TEMPORARY_DIRECTORY}${CPACK_PACKAGING_INSTALL_PREFIX}/share/doc/detect)
  return()
endif()

string(TIMESTAMP now "%a, %d %b %Y %H:%M:%S +0000" UTC)
foreach(component IN LISTS CPACK_COMPONENTS_ALL)
  string(TOUPPER ${component} key)
  set(share ${CPACK_TEMPORARY_DIRECTORY}/${component}${CPACK_PACKAGING_INSTALL_PREFIX}/share)
  set(doc ${share}/doc/${CPACK_DEBIAN_${key}_PACKAGE_NAME})
  add_notices(${component} ${doc})

  file(WRITE ${doc}/changelog "detect (${CPACK_PACKAGE_VERSION}) stable; urgency=medium\n\n"
       "  * Release ${CPACK_PACKAGE_VERSION}.\n\n -- ${CPACK_PACKAGE_CONTACT}  ${now}\n")
  file(CHMOD ${doc}/changelog PERMISSIONS OWNER_READ OWNER_WRITE GROUP_READ WORLD_READ)
  file(GLOB pages ${share}/man/man1/*.1)
  execute_process(COMMAND gzip -9n ${doc}/changelog ${pages} COMMAND_ERROR_IS_FATAL ANY)
  if(pages)
    # Debian's zsh looks for packages' completions only there.
    file(RENAME ${share}/zsh/site-functions ${share}/zsh/vendor-completions)
  endif()
endforeach()

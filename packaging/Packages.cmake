# What `cpack` makes: a tarball of the whole tree, and a .deb for each install component.
set(CPACK_GENERATOR DEB TGZ)
set(CPACK_PACKAGE_FILE_NAME detect-${PROJECT_VERSION}-${CMAKE_SYSTEM_PROCESSOR})
set(CPACK_PACKAGE_DESCRIPTION_SUMMARY "face and object detector")
set(CPACK_STRIP_FILES ON)
set(CPACK_VERBATIM_VARIABLES ON)
set(CPACK_INSTALL_DEFAULT_DIRECTORY_PERMISSIONS
    OWNER_READ OWNER_WRITE OWNER_EXECUTE GROUP_READ GROUP_EXECUTE WORLD_READ WORLD_EXECUTE)
set(CPACK_PROJECT_CONFIG_FILE ${CMAKE_CURRENT_SOURCE_DIR}/Maintainer.cmake)
set(CPACK_PRE_BUILD_SCRIPTS ${CMAKE_CURRENT_SOURCE_DIR}/Finish.cmake)
set(CPACK_POST_BUILD_SCRIPTS ${CMAKE_CURRENT_SOURCE_DIR}/DropScripts.cmake)
set(CPACK_DETECT_NOTICES ${CMAKE_CURRENT_BINARY_DIR}/notices)

set(CPACK_COMPONENTS_ALL program library development)
set(CPACK_DEB_COMPONENT_INSTALL ON)
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_COMPRESSION_TYPE xz)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
set(CPACK_DEBIAN_PACKAGE_CONTROL_STRICT_PERMISSION ON)

set(CPACK_DEBIAN_PROGRAM_PACKAGE_NAME detect)
set(CPACK_DEBIAN_PROGRAM_PACKAGE_SECTION graphics)
set(CPACK_DEBIAN_PROGRAM_DESCRIPTION
"Runs OpenCV's Haar and LBP cascades over images, folders and video, and
prints the boxes as JSON or CSV. It uses a GPU through OpenCL where there
is one, and needs no OpenCL driver where there is none.")
set(CPACK_DEBIAN_PROGRAM_PACKAGE_SUGGESTS "opencl-icd, ffmpeg, jq")
# These are loaded only when they are needed, so dpkg cannot see them.
set(needed liblcms2-2)
if(DETECT_TIFF)
  list(APPEND needed libtiff6)
endif()
if(DETECT_HEIF)
  list(APPEND recommended "libheif1 (>= 1.15)")
endif()
if(DETECT_JXL)
  list(APPEND recommended libjxl${DETECT_JXL_VERSION})
endif()
if(DETECT_VIDEO)
  list(APPEND recommended ${DETECT_VIDEO_PACKAGES})
endif()
list(JOIN needed ", " CPACK_DEBIAN_PROGRAM_PACKAGE_DEPENDS)
list(JOIN recommended ", " CPACK_DEBIAN_PROGRAM_PACKAGE_RECOMMENDS)

get_target_property(soversion detect_library SOVERSION)
set(CPACK_DEBIAN_LIBRARY_PACKAGE_NAME libdetect${soversion})
set(CPACK_DEBIAN_LIBRARY_PACKAGE_SECTION libs)
set(CPACK_DEBIAN_LIBRARY_DESCRIPTION
"The shared library, which gives C++ programs the detector and the image
operators.")
set(CPACK_DEBIAN_LIBRARY_PACKAGE_SUGGESTS opencl-icd)
set(CPACK_DEBIAN_LIBRARY_PACKAGE_CONTROL_EXTRA ${CMAKE_CURRENT_SOURCE_DIR}/debian/triggers)
set(CPACK_DEBIAN_PACKAGE_GENERATE_SHLIBS ON)
set(CPACK_DEBIAN_PACKAGE_GENERATE_SHLIBS_POLICY ">=")

set(CPACK_DEBIAN_DEVELOPMENT_PACKAGE_NAME libdetect-dev)
set(CPACK_DEBIAN_DEVELOPMENT_PACKAGE_SECTION libdevel)
set(CPACK_DEBIAN_DEVELOPMENT_DESCRIPTION
"The headers and the CMake package, for building C++ programs that use the
shared library.")
set(CPACK_DEBIAN_DEVELOPMENT_PACKAGE_DEPENDS "libdetect${soversion} (= ${PROJECT_VERSION})")

# Release 1.0 had all in one package.
set(CPACK_DEBIAN_LIBRARY_PACKAGE_REPLACES "detect (<= 1.0.0)")
set(CPACK_DEBIAN_DEVELOPMENT_PACKAGE_REPLACES "detect (<= 1.0.0)")

include(CPack)

# The installed library, detect::detect. It is shared, which keeps its dependencies out of its users' builds.
include(CMakePackageConfigHelpers)
include(GNUInstallDirs)

add_library(detect_api OBJECT detect.cpp input_planes.cpp operators.cpp)
target_include_directories(detect_api PUBLIC include)
target_compile_definitions(detect_api PUBLIC DETECT_BUILDING_LIBRARY)
target_link_libraries(detect_api PUBLIC detect_engine)

add_library(detect_library SHARED)
add_library(detect::detect ALIAS detect_library)
target_sources(detect_library PUBLIC FILE_SET HEADERS BASE_DIRS include
               FILES include/detect/detect.hpp include/detect/operators.hpp)
target_compile_features(detect_library INTERFACE cxx_std_17)
target_link_libraries(detect_library PRIVATE detect_api)
target_link_options(detect_library PRIVATE LINKER:--as-needed
                    LINKER:--version-script=${CMAKE_CURRENT_SOURCE_DIR}/exports.map)
# The public structs cross the boundary by layout: a release that changes one must raise SOVERSION.
set_target_properties(detect_library PROPERTIES OUTPUT_NAME detect EXPORT_NAME detect
                      VERSION ${PROJECT_VERSION} SOVERSION 2 LINK_DEPENDS ${CMAKE_CURRENT_SOURCE_DIR}/exports.map)

set(package_folder ${CMAKE_INSTALL_LIBDIR}/cmake/detect)
install(TARGETS detect_library EXPORT detect
        LIBRARY COMPONENT library NAMELINK_COMPONENT development
        FILE_SET HEADERS COMPONENT development
        INCLUDES DESTINATION ${CMAKE_INSTALL_INCLUDEDIR})
install(EXPORT detect NAMESPACE detect:: FILE detectConfig.cmake DESTINATION ${package_folder}
        COMPONENT development)
write_basic_package_version_file(detectConfigVersion.cmake COMPATIBILITY SameMajorVersion)
install(FILES ${CMAKE_CURRENT_BINARY_DIR}/detectConfigVersion.cmake DESTINATION ${package_folder}
        COMPONENT development)

if(PROJECT_IS_TOP_LEVEL)
  add_subdirectory(python)
endif()

if(DETECT_TESTS)
  string(LENGTH "${DETECT_SANITIZE}" sanitized)  # Its commas would split a generator expression.
  target_link_libraries(unit_tests PRIVATE detect_api)

  # A program that loads a sanitized library needs the sanitizers too.
  add_test(NAME library COMMAND ${PROJECT_SOURCE_DIR}/test/unit/api/installed.sh ${CMAKE_COMMAND}
           ${PROJECT_SOURCE_DIR} ${CMAKE_CURRENT_BINARY_DIR} -G ${CMAKE_GENERATOR}
           -DCMAKE_CXX_COMPILER=${CMAKE_CXX_COMPILER}
           "-DCMAKE_CXX_FLAGS=-Wall -Wextra -Werror $<$<BOOL:${sanitized}>:-fsanitize=${DETECT_SANITIZE}>")
endif()

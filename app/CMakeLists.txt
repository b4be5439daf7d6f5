find_package(CLI11 REQUIRED)

# All but main(), so that tests and fuzzers can link it.
add_library(detect_app STATIC)
detect_add_modules(detect_app batch cli review sinks GROUP batch)
detect_add_modules(detect_app commands options GROUP commands)
file(GLOB review_files CONFIGURE_DEPENDS review/page/*)
detect_embed(detect_app app review_files ${review_files})
target_link_libraries(detect_app PUBLIC detect_engine_train PRIVATE CLI11::CLI11)
# No run spends its time here, but a build would.
target_compile_options(detect_app PRIVATE $<$<CONFIG:Release>:-O1>)
target_compile_definitions(detect_app PUBLIC DETECT_VERSION="${PROJECT_VERSION}")

add_executable(detect main.cpp)
target_compile_options(detect PRIVATE -O0 "SHELL:-include cmake/precompiled.hpp")
target_link_libraries(detect PRIVATE detect_app)
if(hwy_VERSION VERSION_EQUAL 1.0.3)
  target_sources(detect PRIVATE highway_timer.cpp)
  target_link_libraries(detect PRIVATE PkgConfig::hwy)
endif()
target_precompile_headers(detect_app PRIVATE <cmake/precompiled.hpp>)  # The shared one is invalid at -O1.

find_package(nlohmann_json REQUIRED)
find_package(pugixml REQUIRED)
find_package(ZLIB REQUIRED)
pkg_check_modules(hwy REQUIRED IMPORTED_TARGET GLOBAL libhwy>=1.0.3)

# Detection and the operators. They link no image codec.
add_library(detect_core STATIC)
detect_add_modules(detect_core base geometry image operators GROUP image)
detect_add_modules(detect_core cascade model nn GROUP model EXCLUDE safetensors/)
detect_add_modules(detect_core model/safetensors)
detect_add_modules(detect_core search postprocess backends/reference GROUP search)
detect_add_modules(detect_core backends/cpu tracking)
target_include_directories(detect_core PUBLIC ${PROJECT_SOURCE_DIR})
target_link_libraries(detect_core PUBLIC detect_precompiled Threads::Threads ZLIB::ZLIB
                      PRIVATE nlohmann_json::nlohmann_json pugixml::pugixml PkgConfig::hwy)
detect_use_precompiled_header(detect_core)
detect_mark_highway_sources(backends/cpu/simd.cpp backends/cpu/nn/network_kernels.cpp)

file(GLOB cascades CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/cascades/*.xml ${PROJECT_SOURCE_DIR}/cascades/*.safetensors)
detect_embed(detect_core model cascade_files ${cascades})

add_subdirectory(io)
add_subdirectory(io/video)
add_subdirectory(render)

# Work on many files: their names, the pipeline, records and label files.
add_library(detect_pipeline STATIC)
detect_add_modules(detect_pipeline io/inputs pipeline GROUP pipeline)
detect_add_modules(detect_pipeline io/records io/annotations evaluation GROUP records)
# Few runs read YAML, and as a shared library yaml-cpp would slow the start of all.
find_path(YAML_INCLUDE_DIR yaml-cpp/yaml.h REQUIRED)
find_library(YAML_LIBRARY NAMES libyaml-cpp.a yaml-cpp REQUIRED)
target_include_directories(detect_pipeline SYSTEM PRIVATE ${YAML_INCLUDE_DIR})
target_link_libraries(detect_pipeline PUBLIC detect_codec nlohmann_json::nlohmann_json
                      PRIVATE pugixml::pugixml ${YAML_LIBRARY})
detect_use_precompiled_header(detect_codec detect_pipeline)

add_subdirectory(train)

# `detect train`. Detection does not depend on it.
find_package(Eigen3 3.4 REQUIRED NO_MODULE)
add_library(detect_train STATIC)
detect_add_modules(detect_train . GROUP train EXCLUDE "nn/|dense/")
detect_add_modules(detect_train nn EXCLUDE eigen_gemm)
detect_add_modules(detect_train dense EXCLUDE cpu/)
detect_add_modules(detect_train dense/cpu)
target_link_libraries(detect_train PUBLIC detect_pipeline PRIVATE PkgConfig::hwy)
detect_use_precompiled_header(detect_train)
detect_mark_highway_sources(boosting/feature_evaluation.cpp dense/cpu/strided_product.cpp)
# Their loops are written for the compiler to vectorize.
set_source_files_properties(dense/cpu/input.cpp dense/cpu/network.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON
  SKIP_PRECOMPILE_HEADERS ON COMPILE_OPTIONS "$<$<CONFIG:Release>:-O3;-fno-trapping-math>")

# See nn/gemm.hpp.
function(detect_add_gemm name)
  add_library(detect_${name} OBJECT nn/eigen_gemm.cpp)
  target_link_libraries(detect_${name} PRIVATE detect_core Eigen3::Eigen)
  target_compile_definitions(detect_${name} PRIVATE GET_GEMM_KERNELS=get_${name}_kernels Eigen=eigen_${name} EIGEN_MPL2_ONLY)
  target_compile_options(detect_${name} PRIVATE -O2 ${ARGN})
  set_target_properties(detect_${name} PROPERTIES UNITY_BUILD OFF)
  target_sources(detect_train PRIVATE $<TARGET_OBJECTS:detect_${name}>)
endfunction()
detect_add_gemm(portable_gemm)
if(CMAKE_SYSTEM_PROCESSOR MATCHES "x86_64|AMD64")
  detect_add_gemm(avx2_gemm -mavx2 -mfma)
endif()

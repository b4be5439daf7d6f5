find_package(OpenCL REQUIRED)

add_library(detect_cl STATIC)
detect_add_modules(detect_cl . GROUP opencl EXCLUDE train/)
target_link_libraries(detect_cl PUBLIC detect_core OpenCL::OpenCL)
target_compile_definitions(detect_cl PUBLIC CL_HPP_ENABLE_EXCEPTIONS CL_HPP_TARGET_OPENCL_VERSION=120
                                            CL_HPP_MINIMUM_OPENCL_VERSION=120)

file(GLOB_RECURSE kernels CONFIGURE_DEPENDS *.cl *.h ${PROJECT_SOURCE_DIR}/core/search/dense_arithmetic.h
     ${PROJECT_SOURCE_DIR}/core/train/dense/shared/*.h)
detect_embed(detect_cl opencl kernel_files ${kernels})

# Training on a device. Nothing that detects depends on it.
add_library(detect_cl_train STATIC)
detect_add_modules(detect_cl_train train EXCLUDE train/dense/)
detect_add_modules(detect_cl_train train/dense)
target_link_libraries(detect_cl_train PUBLIC detect_cl detect_train)
detect_use_precompiled_header(detect_cl detect_cl_train)

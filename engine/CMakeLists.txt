# Detection on any device: what the program and both APIs call.
add_library(detect_engine STATIC)
detect_add_modules(detect_engine . GROUP engine EXCLUDE training/)
target_link_libraries(detect_engine PUBLIC detect_cl)
detect_use_precompiled_header(detect_engine)

# Training and evaluation, which read images and labels from files. Detection does not depend on them.
add_library(detect_engine_train STATIC)
detect_add_modules(detect_engine_train training)
target_link_libraries(detect_engine_train PUBLIC detect_engine detect_cl_train)
detect_use_precompiled_header(detect_engine_train)

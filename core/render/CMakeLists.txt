# Pictures of the results: drawn, cut out and hidden.
find_path(STB_FONT_INCLUDE_DIR stb_easy_font.h PATH_SUFFIXES stb REQUIRED)

detect_add_modules(detect_codec . GROUP render)
target_include_directories(detect_codec SYSTEM PRIVATE ${STB_FONT_INCLUDE_DIR})

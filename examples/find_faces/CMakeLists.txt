cmake_minimum_required(VERSION 4.4)
project(find_faces LANGUAGES CXX)

find_package(detect 1 REQUIRED)

add_executable(find_faces find_faces.cpp)
target_link_libraries(find_faces PRIVATE detect::detect)

cmake_minimum_required(VERSION 3.25)
project(Play LANGUAGES CXX)

find_package(Hexwright 1.0 REQUIRED)

add_executable(play play.cpp)
target_link_libraries(play PRIVATE hexwright::core)

cmake_minimum_required(VERSION 3.25)
project(Hexwright VERSION 0.1.0 LANGUAGES CXX)

include(cmake/BuildSettings.cmake)
include(cmake/Libraries.cmake)
include(CTest)

find_package(Qt6 6.4 REQUIRED COMPONENTS Core Gui Qml Quick QuickControls2 Sql Svg)

add_subdirectory(translations)
add_subdirectory(core)
add_subdirectory(editor)
if(BUILD_TESTING)
    add_subdirectory(bench)
    add_subdirectory(tests)
endif()
add_subdirectory(app)

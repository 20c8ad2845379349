cmake_minimum_required(VERSION 3.25)
project(Hexwright VERSION 1.1.0 DESCRIPTION "Editor and simulator for hex-map scenarios" LANGUAGES CXX)

option(HEXWRIGHT_WITH_QT "Build the programs and their tests, and not only the core library" ON)

include(cmake/BuildSettings.cmake)
include(cmake/Libraries.cmake)
include(cmake/WebEngine.cmake)
include(CTest)
include(GNUInstallDirs)

if(EMSCRIPTEN)
    add_subdirectory(app/web)
    return()
endif()

if(NOT HEXWRIGHT_WITH_QT)
    add_subdirectory(core)
    return()
endif()

find_package(Qt6 6.4 REQUIRED COMPONENTS Core Gui Qml Quick QuickControls2 Sql Svg Widgets)

add_subdirectory(translations)
add_subdirectory(core)
add_compile_options("${light_optimisation}")
add_subdirectory(editor)
add_subdirectory(app)
add_subdirectory(packaging)
if(BUILD_TESTING)
    add_subdirectory(bench)
    add_subdirectory(fuzz)
    add_subdirectory(tests)
endif()

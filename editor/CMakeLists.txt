# editor_floor(Name [BELOW Name] [USES ...])
# This folder as the target editor_name and the QML module Hexwright.Name. It sees the headers and the QML types of the
# floors below, and no others. Its own headers are included as "folder/file.h".
function(editor_floor name)
    cmake_parse_arguments(PARSE_ARGV 1 arg "" BELOW USES)
    string(TOLOWER editor_${name} target)
    file(GLOB_RECURSE sources CONFIGURE_DEPENDS RELATIVE "${CMAKE_CURRENT_SOURCE_DIR}" *.cpp *.h)
    file(GLOB_RECURSE qml_files CONFIGURE_DEPENDS RELATIVE "${CMAKE_CURRENT_SOURCE_DIR}" *.qml)
    if(arg_BELOW)
        string(TOLOWER editor_${arg_BELOW} below)
        set(imports IMPORTS Hexwright.${arg_BELOW})
        set(headers REUSE_FROM editor_kit)
    else()
        set(headers PRIVATE ${precompiled_headers})
    endif()

    qt_add_library(${target} STATIC)
    target_precompile_headers(${target} ${headers})
    # So that a floor does not wait for the archives of those below.
    set_target_properties(${target} PROPERTIES AUTOMOC ON AUTOGEN_ORIGIN_DEPENDS OFF OPTIMIZE_DEPENDENCIES ON)
    # Compiling QML ahead of time would double the build, to save a few milliseconds at the first start.
    qt_add_qml_module(${target}
        URI Hexwright.${name}
        VERSION 1.0
        RESOURCE_PREFIX /qt/qml
        OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}/qml/Hexwright/${name}"
        NO_CACHEGEN
        NO_PLUGIN
        DEPENDENCIES QtQuick
        ${imports}
        SOURCES ${sources}
        QML_FILES ${qml_files}
    )
    # The generated type registration includes each header by its bare name.
    list(TRANSFORM sources REPLACE "[^/]+$" "." OUTPUT_VARIABLE folders)
    list(REMOVE_DUPLICATES folders)
    target_include_directories(${target} PUBLIC . PRIVATE ${folders})
    target_link_libraries(${target} PUBLIC ${below} ${arg_USES})
endfunction()

set(floors kit document board features window)
foreach(floor IN LISTS floors)
    add_subdirectory(${floor})
endforeach()

file(GLOB_RECURSE checked CONFIGURE_DEPENDS *.cpp *.h *.qml)
add_custom_command(OUTPUT arrows_checked
    COMMAND "${CMAKE_COMMAND}" "-DROOT=${CMAKE_CURRENT_SOURCE_DIR}" "-DFLOORS=${floors}" -P "${CMAKE_CURRENT_SOURCE_DIR}/check_arrows.cmake"
    COMMAND "${CMAKE_COMMAND}" -E touch arrows_checked
    DEPENDS check_arrows.cmake ${checked}
    VERBATIM)
add_custom_target(editor_arrows DEPENDS arrows_checked)
add_dependencies(editor_window editor_arrows)

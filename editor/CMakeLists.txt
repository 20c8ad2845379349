set(CMAKE_AUTOMOC ON)
qt_add_library(hexwright_editor STATIC)
set_source_files_properties(kit/theme/Theme.qml PROPERTIES QT_QML_SINGLETON_TYPE TRUE)

file(GLOB_RECURSE sources CONFIGURE_DEPENDS RELATIVE "${CMAKE_CURRENT_SOURCE_DIR}" *.cpp *.h)
file(GLOB_RECURSE qml_files CONFIGURE_DEPENDS RELATIVE "${CMAKE_CURRENT_SOURCE_DIR}" *.qml)
list(TRANSFORM sources REPLACE "/[^/]*$" "" OUTPUT_VARIABLE folders)
list(REMOVE_DUPLICATES folders)

# Compiling QML ahead of time would double the build, to save a few milliseconds at the first start.
qt_add_qml_module(hexwright_editor
    URI Hexwright
    VERSION 1.0
    RESOURCE_PREFIX /qt/qml
    OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}/qml/Hexwright"
    NO_CACHEGEN
    DEPENDENCIES QtQuick
    SOURCES ${sources}
    QML_FILES ${qml_files}
)
# The generated type registration includes each header by its bare name.
target_include_directories(hexwright_editor PUBLIC . kit document board features PRIVATE ${folders})
target_link_libraries(hexwright_editor PUBLIC
    Qt6::Quick Qt6::QuickControls2 Qt6::Svg
    hexwright::balance hexwright::catalog hexwright::edit hexwright::exporting hexwright::playlog hexwright::report hexwright::samples hexwright::qtbase hexwright::render hexwright::store
    hexwright::generate hexwright::referee hexwright::validate)

set(icons "${PROJECT_SOURCE_DIR}/resources/icons")
file(GLOB ui_icons CONFIGURE_DEPENDS "${icons}/ui/*.svg")
qt_add_resources(hexwright_editor ui_icons PREFIX /icons BASE "${icons}" FILES "${icons}/hexwright.svg" ${ui_icons})

set(CMAKE_AUTOMOC ON)
qt_add_library(hexwright_editor STATIC)
set_source_files_properties(qml/Theme.qml PROPERTIES QT_QML_SINGLETON_TYPE TRUE)

set(board_sources
    canvas/board_canvas.cpp canvas/board_canvas.h
    canvas/board_controller.h
    canvas/board_scene.cpp
    canvas/camera.cpp
    canvas/image_layer.cpp
    canvas/overlay_painter.cpp
)
set(board_qml
)
set(board_folders canvas play)
set(board_libraries
    hexwright::render
)

set(shell_sources
)
set(shell_qml
    qml/Theme.qml
    qml/controls/IconButton.qml
)
set(shell_folders)
set(shell_libraries
    hexwright::qtbase
)

# Compiling QML ahead of time would double the build, to save a few milliseconds at the first start.
qt_add_qml_module(hexwright_editor
    URI Hexwright
    VERSION 1.0
    RESOURCE_PREFIX /qt/qml
    OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}/qml/Hexwright"
    NO_CACHEGEN
    DEPENDENCIES QtQuick
    SOURCES ${board_sources} ${shell_sources}
    QML_FILES ${board_qml} ${shell_qml}
)
# The generated type registration includes each header by its bare name.
target_include_directories(hexwright_editor PUBLIC . PRIVATE ${board_folders} ${shell_folders})
target_link_libraries(hexwright_editor PUBLIC Qt6::Quick Qt6::QuickControls2 ${board_libraries} ${shell_libraries})

find_package(Qt6 REQUIRED COMPONENTS Widgets)

add_executable(hexwright-editor file_dialog.cpp main.cpp)
target_link_libraries(hexwright-editor PRIVATE hexwright_editorplugin hexwright_editor Qt6::Widgets)
target_compile_definitions(hexwright-editor PRIVATE HEXWRIGHT_VERSION="${PROJECT_VERSION}")

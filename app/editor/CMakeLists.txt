# What Qt Widgets does better than Qt Quick.
add_library(hexwright_widgets STATIC file_dialog.cpp manual_page.cpp manual_window.cpp widget_palette.cpp)
target_include_directories(hexwright_widgets PUBLIC .)
target_link_libraries(hexwright_widgets PUBLIC editor_window Qt6::Widgets)
file(GLOB pages CONFIGURE_DEPENDS "${PROJECT_SOURCE_DIR}/*.md" "${PROJECT_SOURCE_DIR}/docs/*")
qt_add_resources(hexwright_widgets manual PREFIX /manual BASE "${PROJECT_SOURCE_DIR}" FILES ${pages} "${PROJECT_SOURCE_DIR}/LICENSE")

add_executable(hexwright-editor main.cpp)
target_link_libraries(hexwright-editor PRIVATE hexwright_widgets)
target_precompile_headers(hexwright_widgets REUSE_FROM editor_kit)
target_precompile_headers(hexwright-editor REUSE_FROM editor_kit)
target_compile_definitions(hexwright-editor PRIVATE HEXWRIGHT_VERSION="${PROJECT_VERSION}")

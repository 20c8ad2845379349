set_source_files_properties(theme/Theme.qml PROPERTIES QT_QML_SINGLETON_TYPE TRUE)
editor_floor(Kit USES Qt6::Quick Qt6::QuickControls2 Qt6::Svg hexwright::balance hexwright::qtbase hexwright::render
    hexwright::system)

set(icons "${PROJECT_SOURCE_DIR}/resources/icons")
file(GLOB ui_icons CONFIGURE_DEPENDS "${icons}/ui/*.svg")
qt_add_resources(editor_kit ui_icons PREFIX /icons BASE "${icons}" FILES "${icons}/hexwright.svg" ${ui_icons})

hexwright_library(render USES hexwright::view Qt6::Gui PRIVATE hexwright::qtbase Qt6::Svg)

file(GLOB board_icons CONFIGURE_DEPENDS "${PROJECT_SOURCE_DIR}/resources/icons/board/*.svg")
qt_add_resources(hexwright_render board_icons PREFIX / BASE "${PROJECT_SOURCE_DIR}/resources" FILES ${board_icons})

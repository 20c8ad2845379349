hexwright_library(render
    SOURCES
        cell_set.cpp colors.cpp ground_painter.cpp icons.cpp labels.cpp painter.cpp pictures.cpp regions.cpp shapes.cpp
        force_painter.cpp goal_painter.cpp sign_painter.cpp tile_painter.cpp token_painter.cpp
        card_painter.cpp reading_painter.cpp
        chart_legend.cpp chart_look.cpp chart_painter.cpp chart_rows.cpp chart_series.cpp chart_upright.cpp
    USES hexwright::model Qt6::Gui
    PRIVATE hexwright::qtbase Qt6::Svg)

file(GLOB board_icons CONFIGURE_DEPENDS "${PROJECT_SOURCE_DIR}/resources/icons/board/*.svg")
qt_add_resources(hexwright_render board_icons PREFIX / BASE "${PROJECT_SOURCE_DIR}/resources" FILES ${board_icons})

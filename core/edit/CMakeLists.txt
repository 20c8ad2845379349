hexwright_library(edit
    SOURCES blank_map.cpp board_resize.cpp board_scale.cpp board_size.cpp
        card_edits.cpp card_uses.cpp check_edits.cpp deck_edits.cpp lane_edits.cpp names.cpp patch.cpp piece_edits.cpp
        playtest_edits.cpp scenario_edits.cpp tile_edits.cpp
        difference.cpp home.cpp map_difference.cpp margin.cpp resize.cpp stretch.cpp
        card_cells.cpp field_edits.cpp tile_type_edits.cpp
        area_painting.cpp clip.cpp copies.cpp flood.cpp lane_course.cpp make_symmetric.cpp map_part.cpp part_edits.cpp
    USES hexwright::model)

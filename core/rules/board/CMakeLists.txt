hexwright_library(board
    SOURCES board_rules.cpp layout.cpp narration.cpp notation.cpp script_player.cpp square_match.cpp turn_match.cpp
    USES hexwright::sim)

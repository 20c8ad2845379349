hexwright_library(model
    SOURCES board_facts.cpp board_games.cpp board_view.cpp card_fields.cpp layers.cpp limits.cpp option.cpp picture.cpp picture_uses.cpp project.cpp
            references.cpp tile_map.cpp tile_type.cpp walk_map.cpp card_links.cpp deck_odds.cpp descriptions.cpp
    USES hexwright::grid)

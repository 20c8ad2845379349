hexwright_library(model
    SOURCES board_view.cpp card_fields.cpp limits.cpp option.cpp picture.cpp picture_uses.cpp project.cpp
            references.cpp tile_map.cpp tile_type.cpp
    USES hexwright::grid)

hexwright_library(generate
    SOURCES arena_pieces.cpp generate.cpp land.cpp layout.cpp recipe.cpp rings.cpp seating.cpp site.cpp specials.cpp
        starts.cpp
    USES hexwright::model)

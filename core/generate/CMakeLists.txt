hexwright_library(generate
    SOURCES arena_pieces.cpp balance.cpp fitted_lanes.cpp generate.cpp land.cpp layout.cpp recipe.cpp rework.cpp
        rings.cpp seating.cpp seeds.cpp site.cpp sizes.cpp specials.cpp starts.cpp
    USES hexwright::edit hexwright::validate)

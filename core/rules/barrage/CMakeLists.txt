hexwright_library(barrage
    SOURCES barrage.cpp barrage_match.cpp
    USES hexwright::board)

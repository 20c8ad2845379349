hexwright_library(cache
    SOURCES cache.cpp
    USES hexwright::board)

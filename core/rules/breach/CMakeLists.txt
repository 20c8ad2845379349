hexwright_library(breach
    SOURCES breach.cpp breach_match.cpp
    USES hexwright::board)

hexwright_library(breach
    SOURCES breach.cpp breach_match.cpp breach_solver.cpp
    USES hexwright::board)

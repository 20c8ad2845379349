hexwright_library(circuit
    SOURCES circuit.cpp
    USES hexwright::board)

hexwright_library(circuit
    SOURCES circuit.cpp solver/circuit_solver.cpp solver/connections.cpp solver/position.cpp solver/proof_search.cpp
    USES hexwright::board)

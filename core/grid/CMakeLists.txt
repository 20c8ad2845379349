hexwright_library(grid SOURCES cell.cpp connected.cpp footprints.cpp geometry.cpp hex.cpp hex_graph.cpp isometry.cpp
    symmetry.cpp USES hexwright::base)

hexwright_library(grid SOURCES cell.cpp geometry.cpp hex.cpp hex_graph.cpp isometry.cpp USES hexwright::base)

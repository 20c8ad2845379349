hexwright_library(grid SOURCES cell.cpp geometry.cpp hex.cpp hex_graph.cpp USES hexwright::base)

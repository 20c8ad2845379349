hexwright_library(grid SOURCES cell.cpp geometry.cpp hex.cpp USES hexwright::base)

hexwright_library(grid USES hexwright::base)

hexwright_library(model USES hexwright::grid)

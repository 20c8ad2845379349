hexwright_library(cache USES hexwright::board)

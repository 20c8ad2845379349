hexwright_library(gladius USES hexwright::board)

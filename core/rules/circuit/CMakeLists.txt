hexwright_library(circuit USES hexwright::board)

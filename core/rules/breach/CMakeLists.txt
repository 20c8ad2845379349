hexwright_library(breach USES hexwright::board)

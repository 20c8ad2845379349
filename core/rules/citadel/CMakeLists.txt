hexwright_library(citadel USES hexwright::board)

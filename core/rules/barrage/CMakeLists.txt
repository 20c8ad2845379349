hexwright_library(barrage USES hexwright::board)

hexwright_library(frontline USES hexwright::board)

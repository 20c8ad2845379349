hexwright_library(board USES hexwright::sim hexwright::validate)

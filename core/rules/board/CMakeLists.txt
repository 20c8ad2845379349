hexwright_library(board USES hexwright::sim PRIVATE hexwright::links)

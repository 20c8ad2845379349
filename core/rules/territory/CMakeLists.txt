hexwright_library(territory USES hexwright::sim PRIVATE hexwright::validate)

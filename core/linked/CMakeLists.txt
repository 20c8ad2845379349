hexwright_library(linked USES hexwright::formats hexwright::playlog PRIVATE hexwright::render)

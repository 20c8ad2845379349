hexwright_library(linked USES hexwright::formats hexwright::playlog)

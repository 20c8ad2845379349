hexwright_library(sim USES hexwright::view)

hexwright_library(sim USES hexwright::serial)

hexwright_library(sim USES hexwright::serial hexwright::view)

hexwright_library(links USES hexwright::model)

hexwright_library(view USES hexwright::model)

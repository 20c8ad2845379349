hexwright_library(files USES hexwright::qtbase PRIVATE hexwright::model)

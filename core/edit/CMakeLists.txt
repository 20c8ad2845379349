hexwright_library(edit USES hexwright::model)

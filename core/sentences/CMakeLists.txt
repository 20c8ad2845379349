hexwright_library(sentences USES hexwright::model)

hexwright_library(view USES hexwright::sentences)

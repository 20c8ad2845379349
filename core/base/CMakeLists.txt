hexwright_library(base)

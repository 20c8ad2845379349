hexwright_library(generate USES hexwright::catalog)

hexwright_library(validate USES hexwright::edit hexwright::measure)

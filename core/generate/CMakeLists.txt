hexwright_library(generate USES hexwright::edit hexwright::validate)

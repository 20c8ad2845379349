hexwright_library(measure USES hexwright::view)

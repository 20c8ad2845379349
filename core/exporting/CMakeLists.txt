hexwright_library(exporting USES hexwright::formats)

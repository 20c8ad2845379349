hexwright_library(exporting USES hexwright::linked)

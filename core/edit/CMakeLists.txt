hexwright_library(edit USES hexwright::links)

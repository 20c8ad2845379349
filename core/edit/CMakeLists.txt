hexwright_library(edit USES hexwright::links PRIVATE hexwright::view)

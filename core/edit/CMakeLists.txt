hexwright_library(edit USES hexwright::links hexwright::sentences PRIVATE hexwright::view)

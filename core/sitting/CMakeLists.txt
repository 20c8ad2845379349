hexwright_library(sitting USES hexwright::sim PRIVATE hexwright::serial)

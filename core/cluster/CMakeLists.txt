hexwright_library(cluster USES hexwright::report)

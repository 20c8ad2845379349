hexwright_library(catalog SOURCES catalog.cpp USES hexwright::sim hexwright::validate PRIVATE hexwright::arena)

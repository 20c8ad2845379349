hexwright_library(report USES hexwright::balance hexwright::store hexwright::files PRIVATE hexwright::formats hexwright::render)

hexwright_library(playlog USES hexwright::store hexwright::table PRIVATE hexwright::serial)

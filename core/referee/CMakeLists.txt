hexwright_library(referee USES hexwright::qtbase hexwright::sim hexwright::system PRIVATE hexwright::serial)

hexwright_library(store USES hexwright::edit hexwright::qtbase PRIVATE hexwright::serial Qt6::Sql)

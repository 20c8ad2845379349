hexwright_library(store USES hexwright::edit hexwright::qtbase PRIVATE hexwright::serial hexwright::validate Qt6::Sql)

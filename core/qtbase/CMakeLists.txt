hexwright_library(qtbase USES hexwright::base hexwright_translations Qt6::Core)

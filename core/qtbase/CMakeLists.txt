hexwright_library(qtbase SOURCES paths.cpp text.cpp translations.cpp USES hexwright::base hexwright_translations Qt6::Core)

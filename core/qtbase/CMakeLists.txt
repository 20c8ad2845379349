hexwright_library(qtbase SOURCES paths.cpp text.cpp USES hexwright::base Qt6::Core)

hexwright_library(qtbase SOURCES text.cpp USES hexwright::base Qt6::Core)

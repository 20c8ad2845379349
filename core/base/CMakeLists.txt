hexwright_library(base SOURCES error.cpp message.cpp spelling.cpp)

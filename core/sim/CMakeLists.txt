hexwright_library(sim SOURCES bots.cpp match.cpp playback.cpp USES hexwright::serial)

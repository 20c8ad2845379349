hexwright_library(sim
    SOURCES bots.cpp event_titles.cpp expectations.cpp match.cpp playback.cpp quick_game.cpp recording.cpp search.cpp
        solution.cpp solution_text.cpp solver.cpp
    USES hexwright::serial)

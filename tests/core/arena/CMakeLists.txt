hexwright_tests(arena
    SOURCES
        cases_test.cpp fighting_test.cpp goals_test.cpp playback_test.cpp seats_test.cpp spawning_test.cpp table.cpp
        wild_test.cpp
    USES hexwright::catalog hexwright::exchange)

hexwright_tests(boards
    SOURCES catalogue_test.cpp circuit_test.cpp conformance_test.cpp referee_test.cpp square_games_test.cpp
    USES hexwright::balance hexwright::catalog hexwright::exchange hexwright::referee)

hexwright_tests(boards
    SOURCES circuit_test.cpp conformance_test.cpp square_games_test.cpp
    USES hexwright::balance hexwright::catalog hexwright::exchange)

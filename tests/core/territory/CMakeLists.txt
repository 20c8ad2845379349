hexwright_tests(territory
    SOURCES games_test.cpp rules_test.cpp
    USES hexwright::territory hexwright::catalog hexwright::exporting hexwright::playlog hexwright::report hexwright::samples hexwright::generate)

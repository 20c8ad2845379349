hexwright_tests(boards
    SOURCES board_editing_test.cpp board_exports_test.cpp board_lab_test.cpp board_sizes_test.cpp
            catalogue_test.cpp circuit_test.cpp conformance_test.cpp referee_test.cpp
            solver_test.cpp square_games_test.cpp
    USES hexwright::balance hexwright::catalog hexwright::exporting hexwright::playlog hexwright::report hexwright::samples hexwright::referee)

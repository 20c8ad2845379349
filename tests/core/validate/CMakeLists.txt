hexwright_tests(validate SOURCES acceptance_test.cpp checks_test.cpp fairness_test.cpp judging_test.cpp layout_test.cpp readings_test.cpp
        review_test.cpp
    USES hexwright::exporting hexwright::playlog hexwright::report hexwright::samples hexwright::validate)

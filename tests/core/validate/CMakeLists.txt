hexwright_tests(validate SOURCES checks_test.cpp fairness_test.cpp judging_test.cpp layout_test.cpp readings_test.cpp
    USES hexwright::exchange hexwright::validate)

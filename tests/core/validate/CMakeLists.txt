hexwright_tests(validate SOURCES checks_test.cpp fairness_test.cpp layout_test.cpp
    USES hexwright::exchange hexwright::validate)

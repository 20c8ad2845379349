hexwright_tests(validate SOURCES checks_test.cpp USES hexwright::exchange hexwright::validate)

hexwright_tests(window
    SOURCES files_test.cpp
    USES editor_support)

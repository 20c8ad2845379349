hexwright_tests(keeping
    SOURCES job_test.cpp saving_test.cpp
    USES editor_support)

hexwright_tests(generate SOURCES properties_test.cpp recipe_test.cpp rework_test.cpp steps_test.cpp
    USES hexwright::exporting hexwright::playlog hexwright::report hexwright::samples hexwright::generate hexwright::validate)

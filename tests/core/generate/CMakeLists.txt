hexwright_tests(generate SOURCES properties_test.cpp recipe_test.cpp rework_test.cpp steps_test.cpp
    USES hexwright::exchange hexwright::generate hexwright::validate)

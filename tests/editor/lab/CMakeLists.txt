hexwright_tests(lab
    SOURCES games_test.cpp meter_test.cpp playtests_test.cpp suggestions_test.cpp sweep_and_targets_test.cpp tutorial_test.cpp
    USES editor_support)

hexwright_tests(arena
    SOURCES
        always_true_test.cpp bots_test.cpp cases_test.cpp fighting_test.cpp goals_test.cpp
        playback_test.cpp random_scenario.cpp samples_test.cpp saved_checks_test.cpp seats_test.cpp spawning_test.cpp
        table.cpp ways_test.cpp wild_test.cpp
    USES hexwright::arena hexwright::catalog hexwright::edit hexwright::exporting hexwright::playlog hexwright::report hexwright::samples)
set_target_properties(arena_tests PROPERTIES UNITY_BUILD_BATCH_SIZE 0)

hexwright_tests(hand SOURCES hand_play_test.cpp recordings_test.cpp territory_play_test.cpp USES editor_support)

hexwright_tests(hand SOURCES board_play_test.cpp hand_play_test.cpp match_play_test.cpp recordings_test.cpp territory_play_test.cpp USES editor_support)

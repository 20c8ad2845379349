hexwright_tests(play SOURCES animation_test.cpp fields.cpp timeline_test.cpp play_controller_test.cpp play_window_test.cpp USES editor_support)

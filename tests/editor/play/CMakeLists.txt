hexwright_tests(play SOURCES play_controller_test.cpp play_window_test.cpp USES editor_support)

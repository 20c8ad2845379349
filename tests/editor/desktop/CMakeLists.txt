hexwright_tests(desktop
    SOURCES access_test.cpp catalogue_window_test.cpp layout_test.cpp new_test.cpp search_test.cpp
            undo_list_test.cpp welcome_test.cpp
    USES editor_support)

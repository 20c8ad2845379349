hexwright_tests(tools
    SOURCES lanes_test.cpp large_edits_test.cpp painting_test.cpp pasting_test.cpp random_edits_test.cpp
        selecting_test.cpp symmetry_test.cpp
    USES editor_support)

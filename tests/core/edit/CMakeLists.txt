hexwright_tests(edit
    SOURCES locks_test.cpp card_edits_test.cpp difference_test.cpp resize_test.cpp map_edits_test.cpp
        clips_test.cpp symmetric_edits_test.cpp stretch_test.cpp lane_branches_test.cpp
    USES hexwright::edit hexwright::serial)
